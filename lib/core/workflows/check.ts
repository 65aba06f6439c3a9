// What can be known to be wrong with a workflow when it is saved.

import { jsonLimitBreach } from "../input/json-limits";
import type { Fault } from "../input/problem";
import { LIMITS } from "../limits";
import type { TaskDefinition } from "../tasks/task";
import { actionFaults, parameterReferenceFault } from "../templates/check";
import { COMPARISONS } from "../templates/condition";
import { isSecret } from "../templates/places";
import { partsOf, pathsIn, rootOf, STEP_ROOTS, stringsIn } from "../templates/references";
import { type Localizable, msg } from "../text/message";
import { type Edges, findCycle, needsOf, reachable } from "./graph";
import { isRepeated, KEYS_OF_KIND, kindOf, STEP_KINDS, type Step } from "./step";

const faultIf = (holds: unknown, path: string, text: Localizable): Fault[] => (holds ? [{ path, text }] : []);

const isOneReference = (text: string) => {
  const parts = partsOf(text, (path) => STEP_ROOTS.includes(rootOf(path)) || isSecret(path));
  return parts.length === 1 && typeof parts[0] !== "string";
};

function keyFaults(step: Step): Fault[] {
  const kinds = STEP_KINDS.filter((kind) => step[kind] !== undefined);
  if (kinds.length !== 1) return [{ path: kinds[1] ?? "action", text: msg("step_needs_one_kind") }];
  const kind = kindOf(step);
  const { forEach, fanOut, maxConcurrent, if: condition } = step;
  const tooLarge = (["payload", "forEach", "if"] as const).flatMap((key) => {
    const breach = jsonLimitBreach(step[key], key === "forEach" ? LIMITS.stepResultBytes : LIMITS.jsonBytes);
    return breach ? { path: key, text: breach } : [];
  });
  return [
    ...KEYS_OF_KIND.action.flatMap((key) =>
      faultIf(step[key] !== undefined && !KEYS_OF_KIND[kind].includes(key), key, msg("not_for_step", { kind })),
    ),
    ...faultIf(forEach !== undefined && fanOut, "fanOut", msg("for_each_or_fan_out")),
    ...faultIf(maxConcurrent && !isRepeated(step), "maxConcurrent", msg("limit_needs_items")),
    ...faultIf(typeof forEach === "string" && !isOneReference(forEach), "forEach", msg("bad_for_each")),
    ...faultIf(
      condition && COMPARISONS.filter((key) => condition[key] !== undefined).length !== 1,
      "if",
      msg("if_needs_one_comparison"),
    ),
    ...tooLarge,
  ];
}

/** The step's texts that take templates, but no secrets, since viewers can read what they become. */
export const openTexts = ({ payload, if: condition, forEach, approval }: Step): [string, string][] => [
  ...stringsIn(condition?.value, "if.value"),
  ...stringsIn(forEach, "forEach"),
  ...stringsIn(payload, "payload"),
  ...stringsIn(approval?.message, "approval.message"),
];

function referenceFaults(task: TaskDefinition, step: Step, needs: Edges): Fault[] {
  let ancestors: Set<string> | undefined;
  function faultOf(path: string, place: string): Localizable | undefined {
    const [root, name = "", key = "", ...rest] = path.split(".");
    const template = `{{${path}}}`;
    if (root === "params") return parameterReferenceFault(task, path);
    if (root === "payload") return name ? task.parameters?.[0] && parameterReferenceFault(task, path) : undefined;
    if (root === "run" && (key || !["id", "scheduledFor", "date"].includes(name)))
      return msg("bad_run_reference", { template });
    if (root === "item" || root === "index") {
      const hasItem = isRepeated(step) && !/^(if|forEach)\b/.test(place);
      if (!hasItem) return msg("no_item_here", { template });
      return root === "index" && name ? msg("leads_nowhere", { template }) : undefined;
    }
    if (root !== "steps") return undefined;
    if (!needs.has(name)) return msg("no_step", { name });
    ancestors ??= reachable(needs, step.name);
    if (!ancestors.has(name)) return msg("not_an_ancestor", { template, name });
    const isKnown = key === "result" || (rest.length === 0 && (key === "state" || key === "error"));
    return isKnown ? undefined : msg("bad_step_reference", { template });
  }
  const open = openTexts(step).flatMap(([place, text]) =>
    pathsIn(text).flatMap((path) => {
      const fault = isSecret(path) ? msg("secret_readable_here") : faultOf(path, place);
      return fault ? { path: place, text: fault } : [];
    }),
  );
  return [...open, ...(step.action ? actionFaults(step.action, STEP_ROOTS, faultOf) : [])];
}

export function workflowFaults(task: TaskDefinition, steps: Step[]): Fault[] {
  const needs = needsOf(steps);
  const ofEach = (check: (step: Step) => Fault[]) =>
    steps.flatMap((step, at) => check(step).map(({ path, text }) => ({ path: `action.steps.${at}.${path}`, text })));

  const seen = new Set<string>();
  const faults = ofEach((step) => [
    ...faultIf(seen.size === seen.add(step.name).size, "name", msg("name_twice", { name: step.name })),
    ...(step.needs ?? []).flatMap((name, at) => faultIf(!needs.has(name), `needs.${at}`, msg("no_step", { name }))),
    ...keyFaults(step),
  ]);
  faults.push(
    ...faultIf(task.fanOut, "fanOut", msg("workflow_fans_out")),
    ...faultIf(task.pools?.length, "pools", msg("workflow_takes_pools")),
  );
  if (faults.length > 0) return faults;

  const cycle = findCycle(needs);
  if (!cycle) return ofEach((step) => referenceFaults(task, step, needs));
  return ofEach(({ name }) => faultIf(name === cycle[0], "needs", msg("step_cycle", { cycle: cycle.join(" → ") })));
}
