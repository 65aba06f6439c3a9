// A condition and a payload as the form holds them, for a step or a hook.

import { isObject } from "@/lib/core/input/is-object";
import type { Condition } from "@/lib/core/templates/condition";
import { COMPARISONS } from "@/lib/core/templates/condition";
import { filled, linesOf, optional, type Pairs, readValue, writeValue } from "./typed";

export function toConditionDraft(condition?: Condition) {
  const comparison = COMPARISONS.find((key) => condition?.[key] !== undefined) ?? "equals";
  const compared = condition && (condition.in ?? [condition[comparison]]).map(writeValue).join("\n");
  return { value: condition?.value ?? "", comparison: comparison as string, compared: compared ?? "" };
}

/** A value that `isText` is compared with text, though that may look like a number. */
export function fromConditionDraft(
  { value, comparison, compared }: ReturnType<typeof toConditionDraft>,
  isText: boolean,
) {
  if (!optional(value)) return undefined;
  const read = (typed: string) => (isText && typeof readValue(typed) !== "string" ? typed.trim() : readValue(typed));
  return { value: value.trim(), [comparison]: comparison === "in" ? linesOf(compared).map(read) : read(compared) };
}

export const toPayloadDraft = (payload: unknown) => ({
  payloadForm: (payload === undefined ? "" : isObject(payload) ? "fields" : "value") as string,
  payload: Object.entries(isObject(payload) ? payload : {}).map(([name, value]) => [name, writeValue(value)]) as Pairs,
  payloadValue: payload === undefined || isObject(payload) ? "" : writeValue(payload),
});

export function fromPayloadDraft({ payloadForm, payload, payloadValue }: ReturnType<typeof toPayloadDraft>): unknown {
  if (payloadForm !== "fields") return payloadForm ? readValue(payloadValue) : undefined;
  return Object.fromEntries(filled(payload).map(([name, value]) => [name, readValue(value)]));
}
