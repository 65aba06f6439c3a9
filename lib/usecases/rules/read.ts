// Rules as the API gives them.

import { isoTime, isoTimeOrNull, looksLikeId } from "@/lib/core/input/fields";
import { Problem } from "@/lib/core/input/problem";
import { calendarWarnings, lastKnownDate } from "@/lib/core/rules/calendar";
import { windowOf } from "@/lib/core/rules/openings";
import type { Rule, RuleKind } from "@/lib/core/rules/rule";
import type { WindowDefinition } from "@/lib/core/rules/window";
import { parseSchedule } from "@/lib/core/schedule/parse";
import { scheduleWarnings } from "@/lib/core/schedule/warnings";
import { foldCase } from "@/lib/core/tasks/task";
import { tryOrCause } from "@/lib/core/text/error";
import type { Localizable } from "@/lib/core/text/message";
import { msg } from "@/lib/core/text/message";
import { clip } from "@/lib/core/text/words";
import type { Session } from "@/lib/db/database";
import { readHeads, readPools } from "@/lib/engine/gates/pools";
import { countTasksOfCalendar } from "@/lib/store/calendar-versions";
import { countAtGate, gatesOf, windowGate } from "@/lib/store/gated-runs";
import type { StoredRule } from "@/lib/store/rules";
import { allRules, rulesNamed } from "@/lib/store/rules";
import { tagsInUse, tasksNamed } from "@/lib/store/task-lists";
import { undeletedTaskIds } from "@/lib/store/tasks";
import type { Context } from "@/lib/usecases/use-case";
import { translatorOf } from "@/lib/usecases/use-case";

export const noSuchRule = (kind: RuleKind, name: string): Problem =>
  new Problem(404, msg("no_rule", { kind, name: clip(name, 64) }));

const common = <Kind extends RuleKind>(context: Context, rule: StoredRule<Kind>, warnings: Localizable[]) => ({
  ...{ name: rule.name, ...rule.definition, source: rule.source },
  ...{ warnings: warnings.map(translatorOf(context)), updatedAt: isoTime(rule.updatedAt) },
});

async function presentCalendars(context: Context, rules: StoredRule<"calendar">[]): Promise<Rule<"calendar">[]> {
  const calendars = [];
  for (const rule of rules) {
    const warnings = calendarWarnings(rule.name, lastKnownDate(rule.definition), context.db.now());
    calendars.push({ ...common(context, rule, warnings), tasks: await countTasksOfCalendar(context.db, rule.id) });
  }
  return calendars;
}

/** Gives a function for a window's warnings. `coming` are tasks that are about to be saved. */
export async function readWindowWarnings(
  db: Session,
  windows: WindowDefinition[],
  coming: { name: string; tags: string[] }[] = [],
) {
  const named = windows.flatMap(({ tasks }) => tasks).map(foldCase);
  const ids = named.filter(looksLikeId).map((id) => id.toUpperCase());
  const tasks = new Set([
    ...(await tasksNamed(db, named)).map(({ liveName }) => liveName),
    ...(await undeletedTaskIds(db, ids)).map(foldCase),
    ...coming.map(({ name }) => foldCase(name)),
  ]);
  const tags = new Set([
    ...(windows.some((window) => window.tags.length > 0) ? await tagsInUse(db) : []),
    ...coming.flatMap((task) => task.tags.map(foldCase)),
  ]);
  const now = db.now();
  return (name: string, window: WindowDefinition): Localizable[] => {
    const span = tryOrCause(() => windowOf(name, window).spanFrom(now));
    if ("cause" in span) return [span.cause];
    if (!span.value) return [];
    const { cron, timezone = "UTC" } = window;
    return [
      ...(span.value.to === Infinity ? [msg("window_never_closes")] : []),
      ...(cron ? scheduleWarnings(parseSchedule(cron, name), timezone, now) : []),
      ...window.tasks.flatMap((name) => (tasks.has(foldCase(name)) ? [] : msg("no_task_named", { name }))),
      ...window.tags.flatMap((tag) => (tags.has(foldCase(tag)) ? [] : msg("no_task_tagged", { tag }))),
    ];
  };
}

async function presentWindows(context: Context, rules: StoredRule<"window">[]): Promise<Rule<"window">[]> {
  const { db, project } = context;
  const warningsOf = await readWindowWarnings(
    db,
    rules.map(({ definition }) => definition),
  );
  const [gates, now] = [await gatesOf(db, "window"), db.now()];
  const windows = [];
  for (const rule of rules) {
    const found = tryOrCause(() => windowOf(rule.name, rule.definition).spanFrom(now));
    const { from = null, to = Infinity } = ("value" in found && found.value) || {};
    const [gate, open] = [windowGate(project, rule.version), from !== null && from <= now];
    windows.push({
      ...common(context, rule, warningsOf(rule.name, rule.definition)),
      ...{ open, opensAt: open ? null : isoTimeOrNull(from), closesAt: to < Infinity ? isoTime(to) : null },
      waiting: gates.includes(gate) ? await countAtGate(db, gate) : 0,
    });
  }
  return windows;
}

async function presentPools(context: Context, rules: StoredRule<"pool">[]): Promise<Rule<"pool">[]> {
  const { db } = context;
  const names = rules.map(({ name }) => name);
  const states = await readPools(db, names, db.now());
  const waiting = new Map<string, number>();
  for (const { gate, pools } of await readHeads(db)) {
    const count = pools.some((name) => states.has(name)) ? await countAtGate(db, gate) : 0;
    for (const name of pools) waiting.set(name, count + (waiting.get(name) ?? 0));
  }
  return rules.map((rule) => {
    const { used = 0, log } = states.get(rule.name) ?? {};
    return { ...common(context, rule, []), used, started: log?.inSpan ?? 0, waiting: waiting.get(rule.name) ?? 0 };
  });
}

const PRESENTERS: { [Kind in RuleKind]: (context: Context, rules: StoredRule<Kind>[]) => Promise<Rule<Kind>[]> } = {
  calendar: presentCalendars,
  window: presentWindows,
  pool: presentPools,
};

export const loadRules = async <Kind extends RuleKind>(context: Context, kind: Kind): Promise<Rule<Kind>[]> =>
  PRESENTERS[kind](context, await allRules(context.db, kind));

export async function loadRule<Kind extends RuleKind>(context: Context, kind: Kind, name: string): Promise<Rule<Kind>> {
  const [rule] = await PRESENTERS[kind](context, await rulesNamed(context.db, kind, [name]));
  if (!rule) throw noSuchRule(kind, name);
  return rule;
}
