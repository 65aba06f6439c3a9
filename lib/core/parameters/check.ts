// Checks parameters, and the values that are given for them.

import { LRUCache } from "lru-cache";
import { RE2JS } from "re2js";
import { z } from "zod";
import { text } from "../input/fields";
import { isObject } from "../input/is-object";
import { parseJson } from "../input/json";
import { jsonLimitBreach } from "../input/json-limits";
import { type Fault, faultsIn, invalid, invalidField } from "../input/problem";
import { messageOf } from "../text/error";
import { issue, msg } from "../text/message";
import { needsValue, type Parameter, TYPED_KEYS, takesKey, typedValue } from "./parameter";

/** RE2 takes linear time, so no pattern and no value can hold up the process. */
const patterns = new LRUCache<string, RE2JS>({ max: 200, memoMethod: (pattern) => RE2JS.compile(pattern) });

function buildSchema({ type, pattern, min = -Infinity, max = Infinity, options = [] }: Parameter): z.ZodType {
  const matching = (schema: z.ZodString) =>
    pattern === undefined
      ? schema
      : schema.refine((value) => patterns.memo(pattern).testExact(value), issue("no_match", { pattern }));
  switch (type) {
    case "string":
      return matching(text().refine((value) => !/\p{Cc}/u.test(value), issue("not_one_line")));
    case "text":
      return matching(text());
    case "integer":
      return z.int().min(min).max(max);
    case "number":
      return z.number().min(min).max(max);
    case "boolean":
      return z.boolean();
    case "choice":
      return z.enum(options);
    case "date":
      return z.iso.date({ error: issue("not_date") });
    case "json":
      return z.unknown();
  }
}

const schemas = new WeakMap<Parameter, z.ZodType>();

function valueFaults(parameter: Parameter, value: unknown, path: string): Fault[] {
  const schema = schemas.get(parameter) ?? buildSchema(parameter);
  schemas.set(parameter, schema);
  return faultsIn(schema, value)
    .slice(0, 1)
    .map(({ text }) => ({ path, text }));
}

/** Gives the payload with its defaults, or throws a 422 that names each value at fault. */
export function checkPayload(parameters: Parameter[], payload: unknown): Record<string, unknown> {
  if (payload != null && !isObject(payload)) throw invalidField("payload", msg("expected_object"));
  const given = new Map(Object.entries(payload ?? {}));
  const faults: Fault[] = [];
  const values = parameters.flatMap((parameter) => {
    const { name, required } = parameter;
    const [value, path] = [given.get(name) ?? parameter.default ?? undefined, `payload.${name}`];
    given.delete(name);
    if (required && (value === undefined || value === "")) faults.push({ path, text: msg("required") });
    else if (value !== undefined) faults.push(...valueFaults(parameter, value, path));
    return value === undefined ? [] : [[name, value] as const];
  });
  const known = parameters.map(({ name }) => name).join(", ");
  for (const name of given.keys()) faults.push({ path: `payload.${name}`, text: msg("no_parameter", { name, known }) });
  const checked = Object.fromEntries(values);
  const breach = jsonLimitBreach(checked);
  if (breach) faults.push({ path: "payload", text: breach });
  if (faults.length > 0) throw invalid(faults);
  return checked;
}

/** A payload from values as they were typed, in a form or on a command line. One that is left empty is not given. */
export function typedPayload(parameters: Parameter[], typed: Record<string, string>): Record<string, unknown> {
  const types = new Map(parameters.map(({ name, type }) => [name, type]));
  const entries = Object.entries(typed).map(([name, text]) => [
    name,
    text.trim() ? typedValue(types.get(name) ?? "text", text, (json) => parseJson(json, `payload.${name}`)) : null,
  ]);
  return Object.fromEntries(entries);
}

function ruleFaults(parameter: Parameter): Fault[] {
  const { type, pattern, min = -Infinity, max = Infinity } = parameter;
  const faults = (Object.keys(TYPED_KEYS) as (keyof typeof TYPED_KEYS)[])
    .filter((key) => parameter[key] !== undefined && !takesKey(type, key))
    .map((path): Fault => ({ path, text: msg("not_for_type", { type }) }));
  if (type === "choice" && !parameter.options) faults.push({ path: "options", text: msg("required") });
  if (max < min) faults.push({ path: "max", text: msg("too_small", { minimum: min }) });
  try {
    if (pattern !== undefined) patterns.memo(pattern);
  } catch (error) {
    faults.push({ path: "pattern", text: msg("bad_pattern", { cause: messageOf(error) }) });
  }
  return faults.length > 0 || parameter.default == null ? faults : valueFaults(parameter, parameter.default, "default");
}

export function parameterFaults(parameters: Parameter[], isScheduled: boolean): Fault[] {
  // Their variables are in upper case.
  const variables = parameters.map(({ name }) => name.toUpperCase());
  const breach = jsonLimitBreach(parameters.map((parameter) => parameter.default));
  if (breach) return [{ path: "parameters", text: breach }];
  return parameters.flatMap((parameter, index) => {
    const { name } = parameter;
    const faults = ruleFaults(parameter);
    if (variables.indexOf(name.toUpperCase()) < index) faults.push({ path: "name", text: msg("name_twice", { name }) });
    if (isScheduled && needsValue(parameter)) faults.push({ path: "default", text: msg("scheduled_needs_default") });
    return faults.map(({ path, text }) => ({ path: `parameters.${index}.${path}`, text }));
  });
}
