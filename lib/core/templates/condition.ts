// The `if` of a step, and those of a hook.

import { z } from "zod";
import { text } from "../input/fields";
import { isObject } from "../input/is-object";
import type { Scope } from "./fill";
import { fillJson, sizeGuard, valueAt } from "./fill";
import { pathsIn, rootOf, STEP_ROOTS } from "./references";

export const COMPARISONS = ["equals", "notEquals", "in"] as const;

export const conditionSchema = z.strictObject({
  value: text().min(1).max(1000).describe("A template"),
  equals: z.unknown().optional(),
  notEquals: z.unknown().optional(),
  in: z.array(z.unknown()).max(1000).optional(),
});
export type Condition = z.output<typeof conditionSchema>;

function isEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((one, at) => isEqual(one, b[at]));
  if (!isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && isEqual(a[key], b[key]));
}

/** A path that leads nowhere equals nothing, not even null. */
export function holds(condition: Condition, scope: Scope, roots = STEP_ROOTS): boolean {
  const isKnown = pathsIn(condition.value).every(
    (path) => !roots.includes(rootOf(path)) || valueAt(scope, path) !== undefined,
  );
  const value = isKnown ? fillJson(condition.value, scope, sizeGuard(), roots) : undefined;
  if (condition.notEquals !== undefined) return !isEqual(value, condition.notEquals);
  return (condition.in ?? [condition.equals]).some((one) => isEqual(value, one));
}
