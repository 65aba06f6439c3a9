// How a request from outside starts a task, as that is saved.

import { z } from "zod";
import { line, messageCode } from "../input/fields";
import { jsonLimitBreach } from "../input/json-limits";
import type { Fault } from "../input/problem";
import { namesIn } from "../tasks/secrets";
import { COMPARISONS, conditionSchema } from "../templates/condition";
import { isSecret } from "../templates/places";
import { pathsIn, rootOf, STEP_ROOTS, stringsIn } from "../templates/references";
import type { Localizable } from "../text/message";
import { msg } from "../text/message";

export const VERIFIERS = ["none", "github", "gitlab", "standard"] as const;
export type Verifier = (typeof VERIFIERS)[number];

export const HOOK_ROOTS = ["body", "headers", "query"];

export const hookSchema = z
  .strictObject({
    verify: z.enum(VERIFIERS).default("none"),
    secret: line(1024).optional().describe("Such as {{secret.GITHUB}}"),
    if: z.array(conditionSchema).max(20).optional().describe("All must hold. They read body, headers and query"),
    payload: z.unknown().optional().describe("With templates. The default is the body"),
  })
  .describe("A POST to the task's URL queues a run");
export type Hook = z.output<typeof hookSchema>;

export const hookDeliverySchema = z.object({
  id: z.string(),
  at: z.iso.datetime(),
  status: z.int().describe("What the sender was answered"),
  event: z.string().nullable().describe("As GitHub or GitLab name it"),
  senderId: z.string().nullable().describe("The sender's id of the delivery"),
  runId: z.string().nullable(),
  reason: z.string().describe("Why it did or did not start a run"),
  reasonCode: messageCode,
});
export type HookDelivery = z.output<typeof hookDeliverySchema>;

/** The texts that take templates, each with its place. */
export const hookTexts = ({ if: conditions = [], payload }: Hook): [place: string, text: string][] => [
  ...conditions.flatMap(({ value }, at) => stringsIn(value, `if.${at}.value`)),
  ...stringsIn(payload, "payload"),
];

function referenceFault(path: string): Localizable | false {
  if (isSecret(path)) return msg("secret_readable_here");
  const isMisplaced =
    [...STEP_ROOTS, "header", "headers", "query"].includes(rootOf(path)) && !/^(headers|query)\./.test(path);
  return isMisplaced && path !== "query" && msg("bad_hook_reference", { template: `{{${path}}}` });
}

export function hookFaults(hook: Hook): Fault[] {
  const { verify, secret, if: conditions = [], payload } = hook;
  const found: [string, Localizable | false | undefined][] = [
    ["secret", verify !== "none" && secret === undefined && msg("required")],
    ["verify", verify === "none" && secret !== undefined && msg("secret_not_verified")],
    ["payload", jsonLimitBreach(payload)],
    ["if", jsonLimitBreach(conditions)],
  ];
  if (!found.some(([, text]) => text)) {
    for (const [place, text] of hookTexts(hook))
      for (const path of pathsIn(text)) found.push([place, referenceFault(path)]);
    for (const [at, condition] of conditions.entries()) {
      const comparisons = COMPARISONS.filter((key) => condition[key] !== undefined);
      const reads = pathsIn(condition.value).some((path) => HOOK_ROOTS.includes(rootOf(path)) || referenceFault(path));
      found.push([`if.${at}`, comparisons.length !== 1 && msg("if_needs_one_comparison")]);
      found.push([`if.${at}.value`, !reads && msg("condition_reads_nothing", { example: "{{body.ref}}" })]);
    }
  }
  return found.flatMap(([path, text]) => (text ? { path: `hook.${path}`, text } : []));
}

export const secretsOfHook = (hook?: Hook): string[] => namesIn(hook?.secret ?? "");

export const hookWarnings = (hook: Hook | undefined, exists: (name: string) => boolean): Localizable[] =>
  hook?.secret !== undefined && secretsOfHook(hook).length === 0
    ? [msg("hook_secret_in_the_open", { example: "{{secret.NAME}}" })]
    : secretsOfHook(hook).flatMap((name) => (exists(name) ? [] : msg("no_secret_named", { name })));
