// A task's parameters: what its payload must look like, and what its form shows.
import { z } from "zod";
import { line, text } from "../input/fields";
import { LIMITS } from "../limits";
import { issue } from "../text/message";

export const PARAMETER_TYPES = ["string", "text", "integer", "number", "boolean", "choice", "date", "json"] as const;
export type ParameterType = (typeof PARAMETER_TYPES)[number];

const parameterSchema = z.strictObject({
  name: z.string().regex(/^[A-Za-z]\w{0,63}$/, issue("bad_parameter_name")),
  type: z.enum(PARAMETER_TYPES).default("string").describe("`string` is one line, and `text` may have several"),
  required: z.boolean().optional(),
  default: z.unknown().optional(),
  label: text().max(128).optional(),
  description: text().max(1000).optional(),
  pattern: text().min(1).max(500).optional().describe("For `string` and `text`. It must match the whole value"),
  min: z.number().optional().describe("For `integer` and `number`"),
  max: z.number().optional(),
  options: z.array(line(256)).min(1).max(1000).optional().describe("For `choice`"),
});
export type Parameter = z.output<typeof parameterSchema>;

export const parametersSchema = z.array(parameterSchema).max(LIMITS.parameters);

/** The keys that only some types take. */
export const TYPED_KEYS = {
  pattern: ["string", "text"],
  min: ["integer", "number"],
  max: ["integer", "number"],
  options: ["choice"],
} satisfies Record<string, ParameterType[]>;

export const takesKey = (type: string, key: keyof typeof TYPED_KEYS): boolean =>
  TYPED_KEYS[key].some((one) => one === type);

type WithParameters = { parameters?: Parameter[] };

export const hasParameters = <Task extends WithParameters>(task: Task): task is Task & { parameters: Parameter[] } =>
  (task.parameters?.length ?? 0) > 0;

/** As JSON text: the payload of a run that was given none. */
export const defaultPayload = (task: WithParameters): string | null =>
  hasParameters(task)
    ? JSON.stringify(Object.fromEntries(task.parameters.map((one) => [one.name, one.default ?? undefined])))
    : null;

/** What a person typed, as a value of the type. What cannot be one stays text, for the check to refuse. */
export function typedValue(type: string, typed: string, readJson: (text: string) => unknown): unknown {
  if (type === "text") return typed.replaceAll("\r\n", "\n");
  if (type === "json") return readJson(typed);
  // Pasting brings spaces and marks that cannot be seen.
  const bare = typed
    .replace(/^[\s\u200b\u200e\u200f]+/, "")
    .replace(/(?<![\s\u200b\u200e\u200f])[\s\u200b\u200e\u200f]+$/, "");
  const plain = bare.normalize("NFKC");
  if (type === "boolean") return /^(true|yes|on)$/i.test(plain) || (/^(false|no|off)$/i.test(plain) ? false : bare);
  const isNumber = (type === "integer" || type === "number") && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain);
  return isNumber ? Number(plain) : bare;
}

/** Its default as a person would type it. */
export const typedDefault = ({ type, default: value }: Parameter): string =>
  value == null ? "" : type === "json" ? JSON.stringify(value) : String(value);

/** Whether a run that is given no payload would lack it. */
export const needsValue = (parameter: Parameter): boolean =>
  Boolean(parameter.required) && (parameter.default ?? "") === "";
