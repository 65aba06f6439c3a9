// YAML guesses a value's type from its looks. In a task file the key decides, so `PORT: 0080` is the text "0080".
import type { z } from "zod";
import { isObject } from "@/lib/core/input/is-object";

/** What a place in the file takes, in any of its alternatives. */
export type Shape = { types: Set<string>; keys: Map<string, Shape>; anyKey?: Shape; item?: Shape };

const blank = (): Shape => ({ types: new Set(), keys: new Map() });

export function shapeOf(schema: z.core.JSONSchema._JSONSchema, shape = blank()): Shape {
  if (typeof schema === "boolean") return shape;
  const { type = [], anyOf = [], oneOf = [], properties = {}, additionalProperties, items } = schema;
  for (const name of [type].flat()) shape.types.add(name);
  for (const alternative of [...anyOf, ...oneOf]) shapeOf(alternative, shape);
  for (const [key, inner] of Object.entries(properties)) shape.keys.set(key, shapeOf(inner, shape.keys.get(key)));
  if (additionalProperties) shape.anyKey = shapeOf(additionalProperties, shape.anyKey);
  if (items && !Array.isArray(items)) shape.item = shapeOf(items, shape.item);
  return shape;
}

/** `typed` gives the same place with its scalars as text. It is called only where that is needed. */
export function asTyped(value: unknown, shape: Shape | undefined, typed: () => unknown): unknown {
  if (!shape) return value;
  const at = (key: string | number) => () => Object(typed())[key];
  if (Array.isArray(value)) return value.map((item, index) => asTyped(item, shape.item, at(index)));
  if (isObject(value)) {
    const inner = (key: string) => asTyped(value[key], shape.keys.get(key) ?? shape.anyKey, at(key));
    return Object.fromEntries(Object.keys(value).map((key) => [key, inner(key)]));
  }
  const { types } = shape;
  if (value === undefined) return value;
  if (typeof value === "string") {
    const isNumber = (types.has("number") || types.has("integer")) && !types.has("string");
    if (isNumber && /^-?\d+(\.\d+)?$/.test(value)) return Number(value);
    const isSwitch = types.has("boolean") && !types.has("string") && /^(yes|no|on|off|true|false)$/i.test(value);
    return isSwitch ? /^(yes|on|true)$/i.test(value) : value;
  }
  const fits =
    types.has(value === null ? "null" : typeof value) || (types.has("integer") && Number.isSafeInteger(value));
  return fits || !types.has("string") ? value : typed();
}

const SYNONYMS: Record<string, string> = {
  schedule: "cron",
  description: "remark",
  environment: "env",
  disabled: "enabled",
  tz: "timezone",
};

const bare = (key: string) => key.toLowerCase().replace(/[_-]/g, "");

/** The key that an unknown one may stand for, beside it or one level down. */
export function keyMeant(shape: Shape, path: string[]): string | undefined {
  const parent = path.slice(0, -1).reduce<Shape | undefined>((one, key) => one?.keys.get(key) ?? one?.item, shape);
  const given = bare(path.at(-1) ?? "");
  const wanted = Object.hasOwn(SYNONYMS, given) ? SYNONYMS[given] : given;
  if (!parent || !wanted) return undefined;
  const keys = [...parent.keys.keys()];
  const inner = [...parent.keys].flatMap(([key, one]) => [...one.keys.keys()].map((name) => [key, name]));
  return (
    keys.find((key) => bare(key) === wanted) ??
    inner.find(([, name = ""]) => bare(name) === wanted)?.join(".") ??
    keys.find((key) => bare(key).startsWith(wanted))
  );
}
