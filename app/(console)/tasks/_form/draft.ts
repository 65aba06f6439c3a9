// A task as the form holds it: as typed, under the paths that the server's errors name.

import { type FieldPathByValue, get, set } from "react-hook-form";
import { NOTIFY_WHEN } from "@/lib/core/alerts/notify";
import { isObject } from "@/lib/core/input/is-object";
import { zoneOfCity } from "@/lib/core/schedule/find-zone";
import { zoneOfTask } from "@/lib/core/schedule/task-zone";
import { shebangOf } from "@/lib/core/tasks/shebang";
import type { TaskDefinition } from "@/lib/core/tasks/task";
import { stepsOf } from "@/lib/core/workflows/plan";
import type { ActionDraft } from "./action-draft";
import { fromActionDraft, toActionDraft } from "./action-draft";
import type { FilterDraft } from "./hook-draft";
import { fromHookDraft, toHookDraft } from "./hook-draft";
import { readList, readUrls, writeList } from "./list-text";
import { fromNoRetryDraft, toNoRetryDraft } from "./no-retry-draft";
import type { ParameterDraft } from "./parameter-draft";
import { fromParameterDraft, toParameterDraft } from "./parameter-draft";
import type { StepDraft } from "./step-draft";
import { blankStep, fromFanOutDraft, fromStepDrafts, toFanOutDraft, toStepDraft } from "./step-draft";
import { fromTimingDraft, toTimingDraft } from "./timing-draft";
import { type Pairs, repeatedName, toNumber } from "./typed";

export function toDraft(task: TaskDefinition) {
  const { notify, catchUp, spread } = task;
  const steps = stepsOf(task);
  return {
    name: task.name,
    action: { ...toActionDraft(task.action), steps: steps.length > 0 ? steps.map(toStepDraft) : [blankStep("step-1")] },
    parameters: (task.parameters ?? []).map(toParameterDraft),
    ...toFanOutDraft(task.fanOut),
    hook: toHookDraft(task.hook),
    cron: task.cron ?? "",
    timezone: task.timezone,
    ...toTimingDraft(task, zoneOfTask(task)),
    enabled: task.enabled,
    timeoutSeconds: String(task.timeoutSeconds),
    retries: String(task.retries),
    retryIntervalSeconds: String(task.retryIntervalSeconds),
    backoff: task.backoff as string,
    maxRetryIntervalSeconds: String(task.maxRetryIntervalSeconds),
    noRetryOn: toNoRetryDraft(task.noRetryOn),
    notify: {
      when: {
        failure: notify.when.includes("failure"),
        finish: notify.when.includes("finish"),
        keyword: notify.when.includes("keyword"),
        output: notify.when.includes("output"),
        slow: notify.when.includes("slow"),
        missed: notify.when.includes("missed"),
        waiting: notify.when.includes("waiting"),
      },
      slowSeconds: String(notify.slowSeconds ?? ""),
      waitingSeconds: String(notify.waitingSeconds ?? ""),
      channels: notify.channels,
      useDefaults: notify.useDefaults !== false,
      keywords: writeList(notify.keywords, "\n"),
      ignoreCase: notify.ignoreCase,
      emails: notify.emails.join(", "),
      webhooks: notify.webhooks.join("\n"),
      afterFailures: String(notify.afterFailures),
      repeat: notify.repeat,
      recovery: notify.recovery,
    },
    pauseAfterFailures: String(task.pauseAfterFailures ?? ""),
    maxConcurrent: String(task.maxConcurrent ?? ""),
    maxConcurrentPerKey: String(task.maxConcurrentPerKey ?? ""),
    pools: task.pools ?? [],
    overlap: task.overlap as string,
    catchUp: {
      policy: catchUp.policy as string,
      graceSeconds: String(catchUp.graceSeconds),
      limit: String(catchUp.limit),
    },
    spread: {
      method: spread?.method ?? ("" as string),
      seconds: String(spread?.seconds ?? 3600),
      value: String(spread?.value ?? ""),
    },
    queue: task.queue,
    priority: String(task.priority),
    tags: writeList(task.tags),
    remark: task.remark,
  };
}

export type Draft = ReturnType<typeof toDraft>;
/** Inside a step or a parameter, its own fields are laid over the task's. */
export type Fields = Draft & Omit<StepDraft & ParameterDraft, keyof Draft>;
export type Path = FieldPathByValue<Fields, Value>;
export type PathOf<Kind> = FieldPathByValue<Fields, Kind>;
export type Value = string | boolean | string[] | Pairs | StepDraft[] | ParameterDraft[] | FilterDraft[];

export const valueAt = (draft: Draft, path: Path): Value => get(draft, path);

/** The path of each field. A list is one field. */
export const pathsOf = (part: object, prefix = ""): Path[] =>
  Object.entries(part).flatMap(([key, value]) =>
    isObject(value) ? pathsOf(value, `${prefix}${key}.`) : (`${prefix}${key}` as Path),
  );

/** Each field that an error can name, those inside lists first. */
export const errorPathsOf = (draft: Draft): Path[] => [
  ...draft.action.steps.flatMap((step, at) => pathsOf(step, `action.steps.${at}.`)),
  ...draft.parameters.flatMap((parameter, at) => pathsOf(parameter, `parameters.${at}.`)),
  ...pathsOf(draft),
];

/** The first list of names and values, among those that count, that has a name twice. */
export function repeatedPair({ action, hook }: Draft): { path: string; name: string } | undefined {
  const ofAction = (prefix: string, type: string, { env, headers }: ActionDraft): [string, Pairs][] =>
    type === "http"
      ? [[`${prefix}action.headers`, headers]]
      : type === "shell" || type === "module"
        ? [[`${prefix}action.env`, env]]
        : [];
  const lists =
    action.type !== "workflow"
      ? ofAction("", action.type, action)
      : action.steps.flatMap((step, at): [string, Pairs][] => [
          ...ofAction(`action.steps.${at}.`, step.kind, step.action),
          [
            `action.steps.${at}.payload`,
            step.payloadForm === "fields" && !["approval", "waitSeconds"].includes(step.kind) ? step.payload : [],
          ],
        ]);
  if (action.type !== "heartbeat" && hook.verify && hook.payloadForm === "fields")
    lists.push(["hook.payload", hook.payload]);
  return lists.flatMap(([path, pairs]) => [repeatedName(pairs) ?? []].flat().map((name) => ({ path, name })))[0];
}

export const changedPaths = (from: Draft, to: Draft): Path[] =>
  pathsOf(from).filter((path) => JSON.stringify(valueAt(from, path)) !== JSON.stringify(valueAt(to, path)));

/** A copy of `draft`, with the values that `other` has for these fields. */
export function withValuesOf(draft: Draft, other: Draft, paths = pathsOf(draft)): Draft {
  const merged = structuredClone(draft);
  for (const path of paths) set(merged, path, valueAt(other, path) ?? valueAt(draft, path));
  return merged;
}

/** A new `#!` line is followed. Other edits leave that choice as it is, so that an older task runs as it did. */
export function followsShebang({ action }: Draft, command: string): boolean {
  const line = shebangOf(command);
  return line === shebangOf(action.command) ? action.shebang : line !== undefined;
}

/** Empty is the default. A city stands for its zone. */
export const toZone = (typed: string): string | undefined => zoneOfCity(typed) ?? (typed.trim() || undefined);

export const zoneOfDraft = ({ cron, timezone }: Draft, usual: string): string =>
  zoneOfTask({ cron, timezone: toZone(timezone) ?? usual });

function toAction({ action, parameters }: Draft, base?: TaskDefinition) {
  if (action.type !== "workflow") return fromActionDraft(action);
  return { type: action.type, steps: fromStepDrafts(action.steps, base ? stepsOf(base) : [], parameters) };
}

/** The fields that count for the draft's type of action. */
export const actionPaths = (draft: Draft): Path[] => {
  const keys = Object.keys(toAction(draft)).flatMap((key) =>
    key === "type" ? [] : key === "form" ? [key, "bodyKind"] : key,
  );
  return pathsOf(draft.action, "action.").filter((path) => keys.includes(path.split(".")[1] ?? ""));
};

/** `base` is the task that the draft began as. What was not touched is taken from it, since typing cannot spell every value. */
export function fromDraft(draft: Draft, base: TaskDefinition): unknown {
  const changed = changedPaths(toDraft(base), draft);
  const untouched = (prefix: string) => !changed.some((path) => path.startsWith(prefix));

  const method = draft.spread.method;
  const value = (method === "mod" && draft.spread.value.trim()) || undefined;
  const when = NOTIFY_WHEN.filter((event) => draft.notify.when[event]);
  const threshold = (event: "slow" | "waiting") =>
    when.includes(event)
      ? toNumber(draft.notify[`${event}Seconds`])
      : untouched(`notify.when.${event}`)
        ? base.notify[`${event}Seconds`]
        : undefined;
  const task = {
    name: draft.name,
    action: untouched("action.") ? base.action : toAction(draft, base),
    parameters: untouched("parameters")
      ? base.parameters
      : draft.parameters.length > 0
        ? draft.parameters.map((one) => fromParameterDraft(one, base.parameters ?? []))
        : undefined,
    fanOut: draft.action.type === "workflow" ? undefined : fromFanOutDraft(draft),
    hook: untouched("hook.") ? base.hook : fromHookDraft(draft.hook),
    cron: draft.cron.trim() || null,
    timezone: toZone(draft.timezone),
    // With no schedule they are out of sight.
    ...((draft.cron.trim() || untouched("cron")) && fromTimingDraft(draft, zoneOfDraft(draft, base.timezone), base)),
    enabled: draft.enabled,
    timeoutSeconds: toNumber(draft.timeoutSeconds),
    retries: draft.action.type === "workflow" && !untouched("action.type") ? 0 : toNumber(draft.retries),
    retryIntervalSeconds: toNumber(draft.retryIntervalSeconds),
    backoff: draft.backoff,
    maxRetryIntervalSeconds: toNumber(draft.maxRetryIntervalSeconds),
    noRetryOn: untouched("noRetryOn") ? base.noRetryOn : fromNoRetryDraft(draft.noRetryOn, draft.action.type),
    notify: {
      ...base.notify,
      when: untouched("notify.when") ? base.notify.when : when,
      // Keywords that are out of sight would only raise a warning.
      keywords:
        untouched("notify.keywords") && untouched("notify.when.keyword")
          ? base.notify.keywords
          : when.includes("keyword")
            ? readList(draft.notify.keywords)
            : [],
      ignoreCase: draft.notify.ignoreCase,
      emails: draft.notify.emails,
      webhooks: readUrls(draft.notify.webhooks, base.notify.webhooks),
      channels: draft.notify.channels,
      slowSeconds: threshold("slow"),
      waitingSeconds: threshold("waiting"),
      useDefaults: untouched("notify.useDefaults") ? base.notify.useDefaults : draft.notify.useDefaults && undefined,
      afterFailures: toNumber(draft.notify.afterFailures),
      repeat: draft.notify.repeat,
      recovery: draft.notify.recovery,
    },
    pauseAfterFailures: toNumber(draft.pauseAfterFailures),
    maxConcurrent: toNumber(draft.maxConcurrent) ?? null,
    maxConcurrentPerKey: toNumber(draft.maxConcurrentPerKey),
    pools:
      draft.pools.length > 0 && draft.action.type !== "workflow"
        ? draft.pools
        : base.pools?.length
          ? undefined
          : base.pools,
    overlap: draft.overlap,
    catchUp: {
      policy: draft.catchUp.policy,
      graceSeconds: toNumber(draft.catchUp.graceSeconds),
      limit: toNumber(draft.catchUp.limit),
    },
    spread: untouched("spread.")
      ? base.spread
      : method
        ? { method, seconds: toNumber(draft.spread.seconds), value }
        : null,
    queue: draft.queue.trim() || undefined,
    priority: toNumber(draft.priority),
    tags: untouched("tags") ? base.tags : readList(draft.tags),
    remark: draft.remark,
  };
  // For a heartbeat these are out of sight.
  return draft.action.type === "heartbeat"
    ? { ...task, hook: undefined, fanOut: undefined, parameters: undefined, pools: undefined }
    : task;
}
