// The calendar and the pools that a task names must exist, and a window must not lose a task to a new name.

import { invalid, problemAt } from "@/lib/core/input/problem";
import type { RuleKind } from "@/lib/core/rules/rule";
import type { WorkingDays } from "@/lib/core/schedule/working-days";
import { workingDaysOf } from "@/lib/core/schedule/working-days";
import type { TaskDefinition } from "@/lib/core/tasks/task";
import { foldCase } from "@/lib/core/tasks/task";
import { msg } from "@/lib/core/text/message";
import { poolsNamedBy } from "@/lib/core/workflows/plan";
import type { Session } from "@/lib/db/database";
import { hasProject } from "@/lib/store/projects";
import { rulesNamed, tasksThatMayName, windowsSince } from "@/lib/store/rules";
import { projectOf } from "@/lib/store/scope";

export type NamedRules = { calendars: Map<string, WorkingDays>; pools: Set<string> };

export async function readNamedRules(db: Session, tasks: TaskDefinition[]): Promise<NamedRules> {
  const calendars = await rulesNamed(
    db,
    "calendar",
    tasks.flatMap(({ calendar }) => calendar?.name ?? []),
  );
  const pools = await rulesNamed(
    db,
    "pool",
    tasks.flatMap(poolsNamedBy).map(([, name]) => name),
  );
  return {
    calendars: new Map(calendars.map(({ name, version, definition }) => [name, workingDaysOf(version, definition)])),
    pools: new Set(pools.map(({ name }) => name)),
  };
}

/** Gives the working days of its calendar, if it names one. */
export function requireNamedRules({ calendars, pools }: NamedRules, task: TaskDefinition): WorkingDays | null {
  const { calendar } = task;
  const faults = poolsNamedBy(task)
    .filter(([, name]) => !pools.has(name))
    .map(([path, name]) => ({ path, text: msg("no_rule", { kind: "pool", name }) }));
  if (calendar && !calendars.has(calendar.name))
    faults.push({ path: "calendar.name", text: msg("no_rule", { kind: "calendar", name: calendar.name }) });
  if (faults.length > 0) throw invalid(faults);
  return (calendar && calendars.get(calendar.name)) ?? null;
}

export const namesRules = (task: TaskDefinition): boolean =>
  task.calendar !== undefined || poolsNamedBy(task).length > 0;

/** For the transaction that saves a task: the same, and its rules stay as they are until that ends. */
export async function lockNamedRules(tx: Session, task: TaskDefinition): Promise<WorkingDays | null> {
  if (!namesRules(task)) return null;
  await hasProject(tx, projectOf(tx), "share");
  return requireNamedRules(await readNamedRules(tx, [task]), task);
}

export async function refuseLeavingWindow(db: Session, before: string, after: string): Promise<void> {
  if (foldCase(before) === foldCase(after)) return;
  const lists = (names: string[], name: string) => names.map(foldCase).includes(foldCase(name));
  const window = (await windowsSince(db, db.now())).find(
    ({ definition: { tasks } }) => lists(tasks, before) && !lists(tasks, after),
  );
  if (window) throw problemAt(409, "name", msg("window_names_task", { window: window.name }));
}

const namesRule = (kind: RuleKind, name: string, task: TaskDefinition) =>
  kind === "calendar" ? task.calendar?.name === name : poolsNamedBy(task).some(([, pool]) => pool === name);

/** The stored tasks that name a calendar or a pool. */
export const tasksNaming = async (db: Session, kind: "calendar" | "pool", name: string) =>
  (await tasksThatMayName(db, kind, name)).filter(({ definition }) => namesRule(kind, name, definition));
