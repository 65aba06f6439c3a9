// A step as the form holds it. Its `needs` are keys, so that a step can be renamed.

import type { FanOut } from "@/lib/core/tasks/options";
import { ATTEMPT_DEFAULTS } from "@/lib/core/tasks/options";
import { pathsIn } from "@/lib/core/templates/references";
import type { Step } from "@/lib/core/workflows/step";
import { kindOf } from "@/lib/core/workflows/step";
import { fromActionDraft, toActionDraft } from "./action-draft";
import { fromNoRetryDraft, toNoRetryDraft } from "./no-retry-draft";
import type { ParameterDraft } from "./parameter-draft";
import { fromConditionDraft, fromPayloadDraft, toConditionDraft, toPayloadDraft } from "./template-draft";
import { linesOf, optional, readValue, toNumber, writeValue } from "./typed";

const ONE_TEMPLATE = /^\{\{[^{}]+\}\}$/;

/** In quotes, a list's only item is not taken for the template that gives the list. */
const writeItems = (items: unknown[]) =>
  items.map((item) => (ONE_TEMPLATE.test(writeValue(item)) ? JSON.stringify(item) : writeValue(item))).join("\n");

export const toFanOutDraft = (fanOut?: FanOut) => ({
  fanOut: (typeof fanOut === "object" ? "shards" : (fanOut ?? "")) as string,
  shards: String(typeof fanOut === "object" ? fanOut.shards : 4),
});

export const fromFanOutDraft = ({ fanOut, shards }: ReturnType<typeof toFanOutDraft>) =>
  fanOut === "shards" ? { shards: toNumber(shards) } : fanOut === "executors" ? fanOut : undefined;

export function toStepDraft(step: Step) {
  const { approval, payload, forEach, if: condition } = step;
  const attempts = { ...ATTEMPT_DEFAULTS, ...step };
  return {
    key: step.name,
    name: step.name,
    kind: (step.action?.type ?? kindOf(step)) as string,
    needs: step.needs ?? [],
    action: toActionDraft(step.action ?? { type: "shell" }),
    task: step.task ?? "",
    approval: {
      role: (approval?.role ?? "operator") as string,
      bySomeoneElse: approval?.bySomeoneElse ?? false,
      message: approval?.message ?? "",
    },
    waitSeconds: String(step.waitSeconds ?? 60),
    when: (step.when ?? "success") as string,
    if: toConditionDraft(condition),
    continueOnFailure: step.continueOnFailure ?? false,
    ...toPayloadDraft(payload),
    ...toFanOutDraft(step.fanOut),
    ...(forEach !== undefined && { fanOut: "items" }),
    forEach: Array.isArray(forEach) ? writeItems(forEach) : (forEach ?? ""),
    maxConcurrent: String(step.maxConcurrent ?? ""),
    timeoutSeconds: String(step.timeoutSeconds ?? ""),
    retries: String(attempts.retries),
    retryIntervalSeconds: String(attempts.retryIntervalSeconds),
    backoff: attempts.backoff as string,
    maxRetryIntervalSeconds: String(attempts.maxRetryIntervalSeconds),
    noRetryOn: toNoRetryDraft(step.noRetryOn),
    queue: step.queue ?? "",
    pools: step.pools ?? [],
  };
}

export type StepDraft = ReturnType<typeof toStepDraft>;

export const blankStep = (name: string): StepDraft => ({ ...toStepDraft({ name }), kind: "shell" });

function conditionOf(condition: StepDraft["if"], parameters: Pick<ParameterDraft, "name" | "type">[]) {
  const type = parameters.find(({ name }) => pathsIn(condition.value)[0] === `params.${name}`)?.type ?? "json";
  return fromConditionDraft(condition, ["string", "text", "choice"].includes(type));
}

function runsOf(draft: StepDraft) {
  const { fanOut, forEach } = draft;
  const items =
    ONE_TEMPLATE.test(forEach.trim()) || !optional(forEach) ? forEach.trim() : linesOf(forEach).map(readValue);
  return {
    payload: fromPayloadDraft(draft),
    forEach: fanOut === "items" ? items : undefined,
    fanOut: fromFanOutDraft(draft),
    maxConcurrent: fanOut ? toNumber(draft.maxConcurrent) : undefined,
  };
}

/** A file can set more than the form shows, so what was not touched stays. */
function noRetryOf({ noRetryOn, kind }: StepDraft, old?: Step) {
  const isUntouched =
    old?.action?.type === kind && JSON.stringify(toNoRetryDraft(old.noRetryOn)) === JSON.stringify(noRetryOn);
  return isUntouched ? old.noRetryOn : fromNoRetryDraft(noRetryOn, kind);
}

function workOf(draft: StepDraft, old?: Step) {
  const timeoutSeconds = toNumber(draft.timeoutSeconds);
  if (draft.kind === "waitSeconds") return { waitSeconds: toNumber(draft.waitSeconds) ?? "" };
  if (draft.kind === "approval")
    return { approval: { ...draft.approval, message: optional(draft.approval.message) }, timeoutSeconds };
  if (draft.kind === "task") return { task: draft.task, ...runsOf(draft) };
  const retries = toNumber(draft.retries) || undefined;
  return {
    ...{ action: fromActionDraft({ ...draft.action, type: draft.kind }), ...runsOf(draft) },
    ...{
      timeoutSeconds,
      retries,
      queue: optional(draft.queue)?.trim(),
      pools: draft.pools.length > 0 ? draft.pools : undefined,
    },
    ...(retries && {
      retryIntervalSeconds: toNumber(draft.retryIntervalSeconds),
      backoff: draft.backoff,
      maxRetryIntervalSeconds: toNumber(draft.maxRetryIntervalSeconds),
      noRetryOn: noRetryOf(draft, old),
    }),
  };
}

/** `stored` are the steps as they were. One that was not touched stays as it is, apart from what it needs. */
export function fromStepDrafts(
  drafts: StepDraft[],
  stored: Step[],
  parameters: Pick<ParameterDraft, "name" | "type">[],
): unknown[] {
  const names = new Map(drafts.map(({ key, name }) => [key, name.trim()]));
  const before = new Map(stored.map((step) => [step.name, step]));
  return drafts.map((draft) => {
    const needs = draft.needs.length > 0 ? draft.needs.flatMap((key) => names.get(key) ?? []) : undefined;
    const old = before.get(draft.key);
    if (old && JSON.stringify({ ...toStepDraft(old), needs: draft.needs }) === JSON.stringify(draft))
      return { ...old, needs };
    return {
      ...{ name: draft.name.trim(), needs, ...workOf(draft, old) },
      when: draft.when === "success" ? undefined : draft.when,
      if: conditionOf(draft.if, parameters),
      continueOnFailure: draft.continueOnFailure || undefined,
    };
  });
}
