// Tasks as code: the YAML or JSON that `belfry export` writes and `belfry apply` reads.

import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import { z } from "zod";
import { isObject } from "@/lib/core/input/is-object";
import { faultsIn, parse, withPath } from "@/lib/core/input/problem";
import type { Rule, RuleKind, RuleList } from "@/lib/core/rules/rule";
import { ownKeysOf, RULE_ENTRIES, RULE_KINDS, RULE_LISTS } from "@/lib/core/rules/rule";
import { parseTask, type Task, taskReplyFields, taskSchema } from "@/lib/core/tasks/task";
import { stringsIn } from "@/lib/core/templates/references";
import { msg } from "@/lib/core/text/message";
import { inEnglish } from "@/lib/core/text/translate";
import type { LineFinding } from "./findings";
import { FileFaults, refusalAt } from "./findings";
import { asTyped, keyMeant, type Shape, shapeOf } from "./shape";
import type { Vars } from "./vars";
import { fillVars, varsSchema } from "./vars";
import { readYaml, type YamlDocument } from "./yaml-documents";

const sourceName = z.string().min(1).describe("The group of tasks that --prune may delete from");

/** The same task without what it would be given anyway. */
function withoutDefaults(task: Task): Record<string, unknown> {
  const { type, command, url, file, steps }: Record<string, unknown> = task.action;
  const bare = JSON.parse(JSON.stringify({ name: task.name, action: { type, command, url, file, steps } }));
  const trim = (own: object, usual: object) =>
    Object.fromEntries(Object.entries(own).filter(([key, value]) => !isDeepStrictEqual(value, Object(usual)[key])));
  const defaults = parseTask(bare, "");
  const { timezone, action, notify, catchUp, ...rest } = trim(task, defaults);
  for (const key of Object.keys(taskReplyFields)) delete rest[key];
  return {
    name: task.name,
    source: task.source === "default" ? undefined : (task.source ?? undefined),
    action: { ...bare.action, ...trim(task.action, defaults.action) },
    cron: undefined,
    // Always written, since another instance may have another default.
    timezone,
    ...rest,
    catchUp: catchUp && trim(task.catchUp, defaults.catchUp),
    // Left out, `when` would be worked out from the recipients.
    notify: notify && { when: task.notify.when, ...trim(task.notify, defaults.notify) },
  };
}

export type RulesToWrite = { [Kind in RuleKind]?: Rule<Kind>[] };

/** Without the keys that are empty, but for a weekend, whose default is not. */
const ruleEntry = (kind: RuleKind, rule: { name: string; source: string | null }) => ({
  name: rule.name,
  source: rule.source === "default" ? undefined : (rule.source ?? undefined),
  ...Object.fromEntries(
    Object.entries(ownKeysOf(kind, rule)).filter(
      ([key, value]) => key === "weekend" || [value ?? []].flat().length > 0,
    ),
  ),
});

export function writeTaskFile(tasks: Task[], format: "yaml" | "json", rules: RulesToWrite = {}): string {
  const lists = RULE_KINDS.flatMap((kind) =>
    rules[kind]?.length ? [[RULE_LISTS[kind], rules[kind].map((rule) => ruleEntry(kind, rule))]] : [],
  );
  const file = {
    ...Object.fromEntries(lists),
    tasks: tasks.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(withoutDefaults),
  };
  if (format === "json") return `${JSON.stringify(file, null, 2)}\n`;
  // YAML 1.1 quotes what any older parser would take for a boolean or a time.
  return stringify(file, { lineWidth: 0, aliasDuplicateObjects: false, compat: "yaml-1.1" });
}

/** One document of a file. */
export type TaskList = Partial<Record<RuleList, unknown[]>> & {
  source?: string;
  vars?: Record<string, string | null>;
  /** A file of rules alone has none. */
  tasks?: unknown[];
  /** The line of an entry's key, or of the nearest thing to it that the file has. */
  lineOf(index: number, path: string[], list?: RuleList): number;
  warnings: LineFinding[];
  /** Those that do not keep the rest from being checked. */
  faults: LineFinding[];
};

const entries = z.array(z.unknown()).optional();

const fileSchema = z.strictObject({
  $schema: z.string().optional(),
  source: sourceName.optional(),
  vars: varsSchema.optional(),
  ...{ calendars: entries, windows: entries, pools: entries },
  tasks: z.array(z.unknown()),
});

let knownShape: Shape | undefined;
const fileShape = () => {
  knownShape ??= shapeOf(taskFileJsonSchema());
  return knownShape;
};

function readList({ value, typed, lineOf, warnings }: YamlDocument, given: Vars): TaskList {
  const isBareList = !isObject(value);
  const wrapped = (one: unknown) => (isBareList ? { tasks: one } : one);
  // Keys that start with x- are a place for anchors.
  const own = Object.fromEntries(Object.entries(Object(wrapped(value))).filter(([key]) => !key.startsWith("x-")));
  const asMeant = (some: unknown) => Object(asTyped(some, fileShape(), () => wrapped(typed())));
  const checked = <Schema extends z.ZodType>(schema: Schema, input: unknown) => {
    const found = faultsIn(schema, input).map((fault) => ({
      line: lineOf(fault.path.split(".")),
      message: inEnglish(withPath(fault)),
    }));
    if (found.length > 0) throw new FileFaults(found);
    return parse(schema, input);
  };

  const faults: LineFinding[] = [];
  const refuse = (path: string[], message: string) => faults.push({ line: lineOf(path), message });
  // A file with no `vars` is read as it is. In one with them, `retries: "{{vars.n}}"` is filled before it gets its type.
  const { vars } = checked(
    fileSchema.pick({ vars: true }),
    asMeant({ vars: own.vars ?? ("vars" in own ? {} : undefined) }),
  );
  const { vars: _, ...rest } = own;
  const file = asMeant(vars ? fillVars(rest, vars, given, refuse) : rest);
  const hasRules = Object.values(RULE_LISTS).some((name) => name in file);
  const list = checked(hasRules ? fileSchema.partial({ tasks: true }) : fileSchema, file);
  const within = (name = "tasks") => (isBareList ? [] : [name]);
  const forgotten = vars ? undefined : stringsIn(rest, "").find(([, text]) => /\{\{ *vars\./.test(text));
  if (forgotten) {
    const path = forgotten[0].split(".").slice(isBareList ? 2 : 1);
    warnings.push({ line: lineOf(path), message: "This file has no vars, so {{vars.…}} stays as it is written." });
  }
  return { ...list, vars, warnings, faults, lineOf: (index, path, name) => lineOf([...within(name), index, ...path]) };
}

export function readTaskFile(text: string, vars: Vars = new Map()): TaskList[] {
  const lists = readYaml(text).map((document) => readList(document, vars));
  if (lists.length === 0) throw refusalAt(1, "It is empty. For no tasks at all, write: tasks: []");
  return lists;
}

/** What to write in the file instead, for a refusal of an entry's key at `path`. */
export function adviceFor(path: string[], message: string, list = "tasks"): string | undefined {
  if (message === inEnglish(msg("expected_text"))) return "Put it in quotes.";
  const taskShape = fileShape().keys.get(list)?.item;
  const meant =
    taskShape && message.startsWith(inEnglish(msg("unknown_key", { key: path.at(-1) ?? "" })))
      ? keyMeant(taskShape, path)
      : undefined;
  if (meant) return `Did you mean ${meant}${/seconds$/i.test(meant) ? ", a number of seconds" : ""}?`;
  return message === inEnglish(msg("expected_number")) && /seconds$/i.test(path.join())
    ? "Write seconds, with no unit."
    : undefined;
}

/** For editors. It is committed as tasks.schema.json. */
export function taskFileJsonSchema() {
  const schema = fileSchema.extend({
    ...RULE_ENTRIES,
    tasks: z.array(taskSchema.extend({ source: sourceName.optional() })).optional(),
  });
  return {
    title: "Belfry tasks",
    ...z.toJSONSchema(schema, {
      io: "input",
      target: "draft-7",
      override({ jsonSchema, path }) {
        // These also take one string.
        if (/^(when|emails|keywords)$/.test(String(path.at(-1))) && jsonSchema.type === "array") {
          Object.assign(jsonSchema, { type: ["array", "string"] });
        }
      },
    }),
    patternProperties: { "^x-": {} },
  };
}
