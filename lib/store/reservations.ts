// Tasks whose next run a scheduler has reserved, and the marks that say which of those runs have started.

import type { RowOf } from "@/lib/db/columns";
import type { Session } from "@/lib/db/database";
import { oneOf, sql } from "@/lib/db/sql";
import { forKeys, pick, select, writeKeys } from "./select";
import { START_MARKS, TASKS } from "./tables";

export type StartMark = RowOf<typeof START_MARKS>;

/** Locks those of these tasks that are still reserved, and whose runs no pause or window could stop. */
export const lockReserved = (tx: Session, reservation: string, taskIds: string[]) =>
  select(
    tx,
    pick(TASKS, "id", "project"),
    sql`
    FROM tasks ${tx.dialect.byTaskId} WHERE id IN ${oneOf(taskIds)} AND reservation = ${reservation}
      AND NOT (SELECT paused FROM instance) AND activeQueue NOT IN (SELECT name FROM paused_queues)
      AND NOT EXISTS (SELECT 1 FROM rules WHERE kind = 'window') ${tx.dialect.skipLocked}`,
  );

export const setReservation = (tx: Session, taskIds: string[], reservation: string | null) =>
  writeKeys(
    tx,
    taskIds,
    (list) => sql`UPDATE tasks ${tx.dialect.byTaskId} SET reservation = ${reservation} WHERE id IN ${list}`,
  );

export const marksOf = (db: Session, reservations: string[]): Promise<StartMark[]> =>
  forKeys(reservations, (list) => select(db, START_MARKS, sql`FROM start_marks WHERE reservation IN ${list}`));

export const marksUntil = (db: Session, time: number): Promise<StartMark[]> =>
  select(db, START_MARKS, sql`FROM start_marks WHERE startedAt <= ${time} ORDER BY id`);

/** The runs that an executor has started, and that may not be stored as `running` yet. */
export async function markedRunIds(db: Session, executor: string): Promise<Set<string>> {
  const marks = await select(db, pick(START_MARKS, "runs"), sql`FROM start_marks WHERE executor = ${executor}`);
  return new Set(marks.flatMap(({ runs }) => runs.map(([, runId]) => runId)));
}

export const deleteMark = (tx: Session, id: string) => tx.execute(sql`DELETE FROM start_marks WHERE id = ${id}`);
