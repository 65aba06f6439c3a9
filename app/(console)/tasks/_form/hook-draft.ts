// A hook as the form holds it. With no `verify`, the task has none.

import type { Hook } from "@/lib/core/hooks/hook";
import type { Condition } from "@/lib/core/templates/condition";
import { pathsIn, rootOf } from "@/lib/core/templates/references";
import { fromConditionDraft, fromPayloadDraft, toConditionDraft, toPayloadDraft } from "./template-draft";
import { optional } from "./typed";

/** Under the same path as a step's, so that the same fields serve. */
export const toFilterDraft = (condition?: Condition) => ({ if: toConditionDraft(condition) });
export type FilterDraft = ReturnType<typeof toFilterDraft>;

export const toHookDraft = (hook?: Hook) => ({
  verify: (hook?.verify ?? "") as string,
  secret: hook?.secret ?? "",
  if: (hook?.if ?? []).map(toFilterDraft),
  ...toPayloadDraft(hook?.payload),
});

export function fromHookDraft(draft: ReturnType<typeof toHookDraft>) {
  if (!draft.verify) return undefined;
  const conditions = draft.if.flatMap(
    ({ if: one }) => fromConditionDraft(one, rootOf(pathsIn(one.value)[0] ?? "") !== "body") ?? [],
  );
  return {
    verify: draft.verify,
    secret: draft.verify === "none" ? undefined : optional(draft.secret),
    if: conditions.length > 0 ? conditions : undefined,
    payload: fromPayloadDraft(draft),
  };
}
