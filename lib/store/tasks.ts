// The tasks' rows, as the engine reads, locks and writes them.

import { LRUCache } from "lru-cache";
import { idsOf } from "@/lib/core/collections";
import { MiB } from "@/lib/core/limits";
import type { WorkingDays } from "@/lib/core/schedule/working-days";
import type { DecodedTask } from "@/lib/core/tasks/stored";
import { decodeTask } from "@/lib/core/tasks/stored";
import type { RowOf } from "@/lib/db/columns";
import { column } from "@/lib/db/columns";
import type { Session } from "@/lib/db/database";
import type { Sql } from "@/lib/db/sql";
import { empty, oneOf, raw, sql } from "@/lib/db/sql";
import { withWorkingDays } from "./calendar-versions";
import { allTasksInScope, tasksInScope } from "./scope";
import { forKeys, namesOf, pick, select, selectIds, selectTotal, writeKeys } from "./select";
import { TASKS } from "./tables";

const STATE = pick(
  TASKS,
  "id",
  "project",
  "version",
  "cursorAt",
  "failures",
  "alerted",
  "usualSeconds",
  "snoozedUntil",
  "calendarVersion",
  "reservation",
);
export const DEFINITION = pick(
  TASKS,
  "id",
  "version",
  "name",
  "enabled",
  "definition",
  "seed",
  "anchorAt",
  "calendarVersion",
);

export type TaskVersion = DecodedTask & { seed: string; anchorAt: number };
export type StoredTask = RowOf<typeof STATE> & TaskVersion & { workingDays: WorkingDays | null };

export const decoded = <Row extends RowOf<typeof DEFINITION>>(rows: Row[]) =>
  rows.map((row) => ({ ...(row as Omit<Row, "definition">), ...decodeTask(row) }));

/** A version never changes. The planner fills this ahead of time, so a burst of claims reads no definitions. */
const versions = new LRUCache<string, TaskVersion>({ maxSize: 8 * MiB });
const keyOf = ({ id, version }: { id: string; version: number }) => `${id} ${version}`;

async function withDefinitions(
  db: Session,
  states: RowOf<typeof STATE>[],
  read: Map<string, TaskVersion>,
): Promise<StoredTask[]> {
  const known = new Map(states.map((state) => [state.id, read.get(keyOf(state)) ?? versions.get(keyOf(state))]));
  const missing = idsOf(states).filter((id) => !known.get(id));
  for (const row of await forKeys(missing, (ids) => select(db, DEFINITION, sql`FROM tasks WHERE id IN ${ids}`))) {
    const version = { ...decodeTask(row), seed: row.seed, anchorAt: row.anchorAt };
    known.set(row.id, version);
    // One that is unreadable may be repaired in place.
    if (!version.isUnreadable) versions.set(keyOf(row), version, { size: row.definition.length });
  }
  const tasks = states.flatMap((state) => {
    const version = known.get(state.id);
    if (!version) return [];
    const { definition, isUnreadable, seed, anchorAt } = version;
    return { ...state, definition, isUnreadable, seed, anchorAt };
  });
  return withWorkingDays(db, tasks);
}

/** A number is the milliseconds to wait for the locks, after which the statement fails. */
export type Lock = "none" | "wait" | "skip" | number;

/** In order of id, which is the order in which tasks are locked. The definitions in `read` are not read again. */
export function selectTasks(db: Session, ids: string[], lock: Lock, read: StoredTask[] = []): Promise<StoredTask[]> {
  const { dialect } = db;
  const verb = typeof lock === "number" ? dialect.selectWithin(lock) : raw("SELECT");
  const clause = lock === "none" ? empty : lock === "skip" ? dialect.skipLocked : dialect.forUpdate;
  const known = new Map(read.map((task) => [keyOf(task), task]));
  return forKeys(ids.toSorted(), async (list) => {
    const statement = sql`${verb} ${namesOf(STATE)} FROM tasks ${dialect.byTaskId} WHERE id IN ${list} AND ${tasksInScope(db)} ORDER BY id ${clause}`;
    return withDefinitions(db, await db.query(statement, STATE), known);
  });
}

const among = (db: Session, ids: string[], condition: Sql) =>
  forKeys(ids, (list) => selectIds(db, sql`FROM tasks WHERE id IN ${list} AND ${tasksInScope(db)} AND ${condition}`));

export const existingTaskIds = (db: Session, ids: string[]) => among(db, ids, sql`true`);

export const undeletedTaskIds = (db: Session, ids: string[]) => among(db, ids, sql`liveName IS NOT NULL`);

/** Those whose next occurrence is due, after spread, and has no run yet. */
export const unplannedTaskIds = (db: Session, ids: string[], now: number) => among(db, ids, sql`cursorRunAt <= ${now}`);

/** While Belfry is paused, there are none. `waiting` are those with a run that is long due and has not started. */
export function tasksToPlan(
  db: Session,
  which: "due" | "waiting",
  by: number,
  limit: number,
  offset: number,
): Promise<string[]> {
  const list =
    which === "due"
      ? sql`SELECT id FROM tasks WHERE planAt <= ${by} ORDER BY planAt`
      : sql`SELECT taskId AS id FROM runs WHERE pickUpAt <= ${by} ORDER BY pickUpAt`;
  return selectIds(
    db,
    sql`FROM (${list} LIMIT ${limit} OFFSET ${offset}) AS listed WHERE NOT (SELECT paused FROM instance)`,
  );
}

/** The tasks whose backlog an edit has not reached yet, and how far it has come. None of their runs may start. */
export const unalignedTasks = (db: Session) =>
  select(
    db,
    { ...pick(TASKS, "id", "liveName"), reviseFrom: column.text },
    sql`
    FROM tasks ${db.dialect.byIndex("tasks_reviseFrom_idx")} WHERE reviseFrom IS NOT NULL ORDER BY reviseFrom`,
  );

/** Versions only go up, so this changes with any edit. */
export const sumOfVersions = (db: Session, ids?: string[]): Promise<number> =>
  selectTotal(db, sql`SUM(version)`, sql`FROM tasks WHERE ${ids ? sql`id IN ${oneOf(ids)}` : allTasksInScope(db)}`);

export const clearPauses = (tx: Session, ids: string[]) =>
  writeKeys(
    tx,
    ids,
    (list) => sql`UPDATE tasks SET pausedAfter = NULL, failures = 0 WHERE id IN ${list} AND pausedAfter IS NOT NULL`,
  );

/** Gives how many of these tasks had no source, and so were taken. */
export const adoptTasks = (tx: Session, ids: string[], source: string): Promise<number> =>
  writeKeys(
    tx,
    ids,
    (list) => sql`
    UPDATE tasks ${tx.dialect.byTaskId} SET source = ${source} WHERE id IN ${list} AND source IS NULL AND liveName IS NOT NULL`,
  );

/** Keeps a wait that has been alerted on, since `from`, from raising another alert. */
export const extendWaitAlert = (tx: Session, id: string, from: number) =>
  tx.execute(sql`UPDATE tasks SET waitAlertedAt = ${tx.now()} WHERE id = ${id} AND waitAlertedAt >= ${from}`);
