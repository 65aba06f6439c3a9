// What a hook makes of a request: its body, whether it passes the filter, and the run's payload.

import { isObject } from "../input/is-object";
import { readForeignJson } from "../input/json";
import { jsonLimitBreach } from "../input/json-limits";
import { refuseCostlyJson } from "../input/json-size";
import { Problem } from "../input/problem";
import { LIMITS, sizeInWords } from "../limits";
import { checkPayload, typedPayload } from "../parameters/check";
import type { Parameter } from "../parameters/parameter";
import { holds } from "../templates/condition";
import type { Scope } from "../templates/fill";
import { fillJson, sizeGuard, valueAt } from "../templates/fill";
import { pathsIn, rootOf } from "../templates/references";
import type { Localizable, Message } from "../text/message";
import { codeOf, joinTexts, msg } from "../text/message";
import { clip } from "../text/words";
import type { Hook } from "./hook";
import { HOOK_ROOTS, hookTexts } from "./hook";

function jsonIn(text: string): unknown {
  refuseCostlyJson(text, "");
  return readForeignJson(text);
}

function requireJson(text: string): unknown {
  const value = jsonIn(text);
  if (value === undefined) throw new Problem(400, msg("hook_body_not_json"));
  return value;
}

/** `hide` takes the hook's own URL out of the text, since GitHub's events quote it. */
export function bodyOf(text: string, contentType: string, hide: (text: string) => string): unknown {
  if (text.trim() === "") return null;
  if (/json/i.test(contentType)) return requireJson(hide(text));
  // `curl -d` calls anything a form.
  const json = /^\s*[[{]/.test(text) ? jsonIn(hide(text)) : undefined;
  if (json !== undefined || !/x-www-form-urlencoded/i.test(contentType)) return json ?? hide(text);
  const fields = new URLSearchParams(hide(text));
  const inField = jsonIn(fields.get("payload") ?? "");
  return inField === undefined ? Object.fromEntries(fields) : inField;
}

/** A header may be named in any case. */
export function scopeOf(hook: Hook, body: unknown, headers: Headers, query: URLSearchParams): Scope {
  const byName = new Map(headers);
  const named = hookTexts(hook)
    .flatMap(([, text]) => pathsIn(text))
    .flatMap((path) => (rootOf(path) === "headers" ? path.split(".").slice(1, 2) : []));
  const values = named.map((name) => [name, byName.get(name.toLowerCase())]);
  return { body, headers: Object.fromEntries(values), query: Object.fromEntries(query) };
}

const shown = (value: unknown) => clip(JSON.stringify(value), 200);

/** Names a template that leads nowhere, and the keys that there are in its place. */
function deadEnd(text: string, scope: Scope): Localizable | undefined {
  const path = pathsIn(text).find((one) => HOOK_ROOTS.includes(rootOf(one)) && valueAt(scope, one) === undefined);
  if (path === undefined) return undefined;
  const nowhere = msg("leads_nowhere", { template: `{{${path}}}` });
  const keys = path.split(".");
  while (valueAt(scope, keys.join(".")) === undefined) keys.pop();
  const found = valueAt(scope, keys.join("."));
  const known = isObject(found) && keys[0] !== "headers" ? clip(Object.keys(found).slice(0, 50).join(", "), 300) : "";
  return known ? joinTexts([nowhere, msg("has_keys", { path: keys.join("."), keys: known })]) : nowhere;
}

/** Why the first condition that does not hold says no, if one does. */
export function filterReason({ if: conditions = [] }: Hook, scope: Scope): Message | undefined {
  const failed = conditions.find((condition) => !holds(condition, scope, HOOK_ROOTS));
  if (!failed) return undefined;
  const cause = deadEnd(failed.value, scope);
  if (cause) return msg("filtered_out", { cause });
  const found = { template: failed.value, value: shown(fillJson(failed.value, scope, sizeGuard(), HOOK_ROOTS)) };
  const wanted = (failed.in ?? [failed.equals]).map((one) => JSON.stringify(one)).join(", ");
  return msg("filtered_out", {
    cause:
      failed.notEquals === undefined
        ? msg("is_not_wanted", { ...found, wanted: clip(wanted, 200) })
        : msg("is_excluded", found),
  });
}

/** Headers, queries and forms have only text, which a parameter reads by its type. */
function withTypes(payload: unknown, parameters: Parameter[]): unknown {
  if (!isObject(payload)) return payload;
  const texts = parameters.flatMap(({ name, type }) =>
    ["integer", "number", "boolean"].includes(type) && typeof payload[name] === "string" ? [[name, payload[name]]] : [],
  );
  return { ...payload, ...typedPayload(parameters, Object.fromEntries(texts)) };
}

/** Throws a 413 or a 422 for a request that gives none. */
export function payloadOf(hook: Hook, scope: Scope, parameters: Parameter[] = []): unknown {
  const isMapped = hook.payload !== undefined;
  const cause = hookTexts({ ...hook, if: [] }).reduce<Localizable | undefined>(
    (found, [, text]) => found ?? deadEnd(text, scope),
    undefined,
  );
  if (cause) throw new Problem(422, cause);
  const payload = isMapped ? fillJson(hook.payload, scope, sizeGuard(), HOOK_ROOTS) : scope.body;
  const breach = jsonLimitBreach(payload);
  if (codeOf(breach) === "json_too_large")
    throw new Problem(
      413,
      msg(isMapped ? "mapped_too_large" : "body_too_large_for_payload", { size: sizeInWords(LIMITS.jsonBytes) }),
    );
  if (breach) throw new Problem(422, breach);
  return parameters.length > 0 ? checkPayload(parameters, withTypes(payload, parameters)) : payload;
}
