// Templates that can be saved, and may not do what was meant.
import { distinct } from "../collections";
import { hasParameters } from "../parameters/parameter";
import { actionsOf, type TaskDefinition } from "../tasks/task";
import { type Localizable, msg } from "../text/message";
import { openTexts } from "../workflows/check";
import { stepsOf } from "../workflows/plan";
import { templatedTexts } from "./places";
import { pathsIn, rootOf, STEP_ROOTS } from "./references";

const MISSPELT = ["param", "parameters", "step", "items"];

export function templateWarnings(task: TaskDefinition): Localizable[] {
  const roots = task.action.type === "workflow" ? STEP_ROOTS : hasParameters(task) ? ["params"] : [];
  if (roots.length === 0) return [];
  const actions = actionsOf(task);
  const commands = actions.flatMap((action) => (action.type === "shell" ? [action.command, action.stdin ?? ""] : []));
  const texts = [...actions.flatMap(templatedTexts), ...stepsOf(task).flatMap(openTexts)];
  // A condition may well ask for what is missing.
  const paths = distinct(texts.flatMap(([place, text]) => (place === "if.value" ? [] : pathsIn(text))));
  const inCommand = commands.flatMap(pathsIn).find((path) => roots.includes(rootOf(path)));
  const misspelt = texts.flatMap(([, text]) => pathsIn(text)).find((path) => MISSPELT.includes(rootOf(path)));
  const mayLack = task.parameters?.find(
    (one) => !one.required && one.default == null && paths.some((path) => `${path}.`.startsWith(`params.${one.name}.`)),
  );
  return [
    inCommand && msg("template_in_command", { template: `{{${inCommand}}}` }),
    misspelt && msg("misspelt_template", { template: `{{${misspelt}}}`, roots: roots.join(", ") }),
    mayLack && msg("parameter_may_lack", { name: mayLack.name }),
  ].flatMap((warning) => warning || []);
}

export function workflowWarnings(task: TaskDefinition): Localizable[] {
  const idle = stepsOf(task).find(({ when, needs }) => when === "failure" && !needs?.length);
  return [
    task.action.type === "workflow" && task.retries > 0 && msg("workflow_not_retried"),
    idle && msg("handler_needs_nothing", { name: idle.name }),
  ].flatMap((warning) => warning || []);
}
