// A change to rules is worked out with no lock, and then saved. One request and a whole apply go the same way.

import { isDeepStrictEqual } from "node:util";
import type { Change } from "@/lib/core/access/audit";
import { changesBetween } from "@/lib/core/access/audit";
import { noSuchProject } from "@/lib/core/access/project";
import type { Actor } from "@/lib/core/access/roles";
import { Problem } from "@/lib/core/input/problem";
import { LIMITS } from "@/lib/core/limits";
import { lastKnownDate } from "@/lib/core/rules/calendar";
import type { AnyRule } from "@/lib/core/rules/parse";
import type { RuleKind } from "@/lib/core/rules/rule";
import { RULE_KINDS } from "@/lib/core/rules/rule";
import { msg } from "@/lib/core/text/message";
import type { Database, Session, Transaction } from "@/lib/db/database";
import { followCalendars } from "@/lib/engine/tasks/follow-calendar";
import { tasksNaming } from "@/lib/engine/tasks/named-rules";
import { wait } from "@/lib/platform/clock";
import { newId } from "@/lib/platform/ids";
import { audit } from "@/lib/store/audit";
import { addCalendarVersion } from "@/lib/store/calendar-versions";
import { hasProject } from "@/lib/store/projects";
import type { RuleHead } from "@/lib/store/rules";
import { deleteRuleRows, ruleHeads, writeRule } from "@/lib/store/rules";
import { projectOf } from "@/lib/store/scope";
import { Outdated } from "@/lib/usecases/tasks/optimistic";

/** `stored` is what it replaces, and `version` its new one. */
export type RuleEdit = AnyRule & { stored?: RuleHead; version: string; source: string | null; changes: Change[] };
export type RuleDeletion = { kind: RuleKind; stored: RuleHead };

/** A calendar's lists are long, so only the dates that came or went are kept. */
function differences(before: object, after: object): Change[] {
  return changesBetween(before, after).map((change) => {
    const { path, from, to } = change;
    if (!["holidays", "workdays"].includes(path) || !Array.isArray(from) || !Array.isArray(to)) return change;
    const [had, has] = [new Set(from), new Set(to)];
    return { path, from: from.filter((date) => !has.has(date)), to: to.filter((date) => !had.has(date)) };
  });
}

/** Undefined if it is so already. `before` is missing for a rule that is new, or cannot be read. */
export function ruleEdit(
  rule: AnyRule,
  { stored, before, source }: { stored?: RuleHead; before?: object; source: string | null },
  now: number,
): RuleEdit | undefined {
  const definition = JSON.parse(JSON.stringify(rule.definition));
  if (stored?.source === source && isDeepStrictEqual(before, definition)) return undefined;
  return { ...rule, stored, source, version: newId(now), changes: differences(before ?? {}, definition) };
}

/** `replacedIds` are tasks that are saved or deleted in the same transaction, and checked by themselves. */
export async function refuseRulesInUse(db: Session, deletions: RuleDeletion[], replacedIds = new Set<string>()) {
  for (const { kind, stored } of deletions) {
    const user = kind !== "window" && (await tasksNaming(db, kind, stored.name)).find(({ id }) => !replacedIds.has(id));
    if (user) throw new Problem(409, msg("rule_in_use", { kind, name: stored.name, task: user.name }));
  }
}

function endOf(rule: AnyRule): number | null {
  const end = rule.kind === "calendar" ? lastKnownDate(rule.definition) : rule.kind === "window" && rule.definition.to;
  return end ? Date.parse(end) : null;
}

/** Waits for the saves of tasks that have checked their rules, and throws `Outdated` if a rule has changed since it was read. */
export async function saveRules(
  tx: Transaction,
  actor: Actor,
  { edits = [], deletions = [] }: { edits?: RuleEdit[]; deletions?: RuleDeletion[] },
  replacedIds?: Set<string>,
): Promise<void> {
  if (edits.length + deletions.length === 0) return;
  if (!(await hasProject(tx, projectOf(tx), "update"))) throw noSuchProject(projectOf(tx));
  for (const kind of RULE_KINDS) {
    const [own, gone] = [edits.filter((one) => one.kind === kind), deletions.filter((one) => one.kind === kind)];
    const versions = new Map((await ruleHeads(tx, kind)).map(({ name, version }) => [name, version]));
    const read = [...own, ...gone.map(({ stored }) => ({ name: stored.name, stored }))];
    if (read.some(({ name, stored }) => versions.get(name) !== stored?.version)) throw new Outdated();
    if (versions.size + own.filter(({ stored }) => !stored).length - gone.length > LIMITS.rules)
      throw new Problem(422, msg("too_many_rules", { limit: LIMITS.rules }));
  }
  await refuseRulesInUse(tx, deletions, replacedIds);

  const now = tx.now();
  for (const edit of edits) {
    const { kind, name, definition, stored, version, source } = edit;
    const id = stored?.id ?? newId(now);
    await writeRule(tx, kind, { id, name, version, definition, source, endsAt: endOf(edit), updatedAt: now }, !stored);
    if (kind === "calendar") await addCalendarVersion(tx, id, version, definition, stored?.version);
  }
  await deleteRuleRows(
    tx,
    deletions.map(({ stored }) => stored.id),
  );
  await audit(tx, actor, [
    ...edits.map(({ kind, name, changes }) => ({ action: `${kind}.set` as const, subject: name, changes })),
    ...deletions.map(({ kind, stored }) => ({ action: `${kind}.delete` as const, subject: stored.name })),
  ]);
}

/** So that the reply comes once the tasks follow. If this is cut short, or a task is locked, a scheduler does the rest. */
export async function reviseCalendarTasks(db: Database): Promise<void> {
  for (let startedAt = db.clock.monotonic(); await followCalendars(db); startedAt = db.clock.monotonic()) {
    // It pauses as long as it wrote, so that others can.
    await wait(db.clock, db.clock.monotonic() - startedAt);
  }
}
