// Runs that have not ended, as the engine reads them under their tasks' locks.

import { idsOf } from "@/lib/core/collections";
import type { RunState } from "@/lib/core/runs/run";
import { LIVE_STATES } from "@/lib/core/runs/run";
import type { RowOf } from "@/lib/db/columns";
import { column } from "@/lib/db/columns";
import type { Session } from "@/lib/db/database";
import type { Sql } from "@/lib/db/sql";
import { oneOf, raw, sql } from "@/lib/db/sql";
import { updateRows } from "./batch";
import type { RunSearch } from "./run-history";
import { runConditions } from "./run-history";
import { forKeys, IS_WHOLE, namesOf, pick, runsBy, select, selectColumn, selectIds, writeKeys } from "./select";
import { RUNS } from "./tables";

export const LIVE_RUN = pick(
  RUNS,
  "id",
  "taskId",
  "triggeredBy",
  "scheduledFor",
  "state",
  "stopReason",
  "queue",
  "attempt",
  "harvest",
  "runAt",
  "startedAt",
  "attemptStartedAt",
  "renewals",
  ...(["slotKind", "parentId", "step", "isPart", "pinnedVersion", "gate", "turn"] as const),
);
const DUE_RUN = {
  ...LIVE_RUN,
  ...pick(RUNS, "pickUpAt", "payload", "queuedBy", "item", "itemIndex", "shardCount", "target"),
  ...pick(RUNS, "priority", "dueAt", "ignoreWindows"),
};
const RUNNING_RUN = { ...LIVE_RUN, executor: column.text, ticket: RUNS.ticket };
const PLACED_RUN = { ...LIVE_RUN, ...pick(RUNS, "stage", "priority", "ownPriority", "level", "shardCount", "dueAt") };

/** Each has what `transition` needs. The others add what starting, finishing and moving a run do. */
export type LiveRun = RowOf<typeof LIVE_RUN>;
export type DueRun = RowOf<typeof DUE_RUN> & { hasWindows?: boolean };
export type RunningRun = RowOf<typeof RUNNING_RUN>;
export type PlacedRun = RowOf<typeof PLACED_RUN>;

/** Those of these runs that may start now, in turn. One that cannot be read leaves its queue, so that it blocks nothing. */
export async function claimableRuns(tx: Session, ids: string[], queues: string[], now: number): Promise<DueRun[]> {
  if (ids.length === 0) return [];
  // Asked here, so that a claim where there are none costs no query for them.
  const hasWindows = sql`EXISTS (SELECT 1 FROM rules WHERE kind = 'window')`;
  const rows = await tx.query(
    sql`
    SELECT ${namesOf(DUE_RUN)}, ${hasWindows} AS hasWindows FROM ${runsBy(tx, "id")}
    WHERE id IN ${oneOf(ids)} AND stage = 'ready' AND dueAt <= ${now}
      AND queue IN ${oneOf(queues)} AND NOT (SELECT paused FROM instance)
      AND queue NOT IN (SELECT name FROM paused_queues)
    ORDER BY priority, dueAt, id`,
    pick(RUNS, "id"),
  );
  const runs = tx.decode(rows, { ...DUE_RUN, hasWindows: column.flag });
  if (runs.length < rows.length) {
    const read = new Set(idsOf(runs));
    await updateRows(
      tx,
      "runs",
      rows.filter(({ id }) => !read.has(id)).map(({ id }) => ({ id, stage: null, pickUpAt: null })),
    );
  }
  return runs;
}

export const lockRunningRuns = (tx: Session, ids: string[]): Promise<RunningRun[]> =>
  forKeys(ids, (list) =>
    select(
      tx,
      RUNNING_RUN,
      sql`FROM ${runsBy(tx, "id")} WHERE id IN ${list} AND state = 'running' ${tx.dialect.forUpdate}`,
    ),
  );

export const liveRunsAmong = (tx: Session, ids: string[], filter: RunSearch = {}): Promise<LiveRun[]> =>
  forKeys(ids, (list) =>
    select(
      tx,
      LIVE_RUN,
      sql`
    FROM ${runsBy(tx, "id")} WHERE id IN ${list} AND state IN ${oneOf(LIVE_STATES)} AND ${runConditions(filter)}`,
    ),
  );

const ofTasks = (db: Session, list: Sql, states: readonly RunState[]) =>
  sql`FROM ${runsBy(db, "live")} WHERE taskKey IN ${list} AND state IN ${oneOf(states)}`;

/** The runs that take up these tasks' slots. */
export const slotHolders = (tx: Session, taskIds: string[]): Promise<LiveRun[]> =>
  forKeys(taskIds, (list) => select(tx, LIVE_RUN, ofTasks(tx, list, ["running", "retrying"])));

export const heldOccurrences = (tx: Session, taskIds: string[]): Promise<LiveRun[]> =>
  forKeys(taskIds, (list) =>
    select(tx, LIVE_RUN, sql`${ofTasks(tx, list, ["queued"])} AND stage = 'held' AND triggeredBy = 'schedule'`),
  );

export const runningRunsOf = (tx: Session, taskIds: string[]): Promise<PlacedRun[]> =>
  forKeys(taskIds, (list) => select(tx, PLACED_RUN, ofTasks(tx, list, ["running"])));

/** In order of task, for up to one batch of tasks. */
export const waitingRunsOf = (tx: Session, taskIds: string[], limit: number): Promise<PlacedRun[]> =>
  select(tx, PLACED_RUN, sql`${ofTasks(tx, oneOf(taskIds), ["queued", "retrying"])} ORDER BY taskKey LIMIT ${limit}`);

/** One state at a time: given a list of them in a subquery, MySQL reads all of a task's failed runs. */
const ofOuterTask = (db: Session, state: RunState) =>
  sql`FROM ${runsBy(db, "live")} WHERE taskKey = tasks.id AND state = ${state}`;

export function tasksWithWaitingRuns(tx: Session, taskIds: string[]): Promise<string[]> {
  const has = (state: RunState) => sql`(SELECT 1 ${ofOuterTask(tx, state)} LIMIT 1) = 1`;
  return forKeys(taskIds, (list) =>
    selectIds(tx, sql`FROM tasks WHERE id IN ${list} AND (${has("queued")} OR ${has("retrying")})`),
  );
}

/** The queued run of each of these tasks that has no other live one. */
export function loneQueuedIds(tx: Session, taskIds: string[]): Promise<string[]> {
  const nth = (state: RunState, offset: number) =>
    sql`(SELECT id ${ofOuterTask(tx, state)} LIMIT 1 OFFSET ${raw(String(offset))})`;
  return forKeys(taskIds, (list) =>
    selectColumn(
      tx,
      "runId",
      column.text,
      sql`
    SELECT ${nth("queued", 0)} AS runId FROM tasks WHERE id IN ${list} AND ${nth("queued", 0)} IS NOT NULL
      AND COALESCE(${nth("queued", 1)}, ${nth("running", 0)}, ${nth("retrying", 0)}) IS NULL`,
    ),
  );
}

/** A task's runs from an id on, whether they have ended or not. With no id, it starts at the oldest live one. */
export async function runsFrom(tx: Session, taskId: string, id: string, limit: number): Promise<PlacedRun[]> {
  const oldest = sql`SELECT MIN(id) AS id ${ofTasks(tx, oneOf([taskId]), LIVE_STATES)}`;
  const [from] = id ? [id] : await selectColumn(tx, "id", column.orNull(column.text), oldest);
  return from
    ? select(
        tx,
        PLACED_RUN,
        sql`FROM ${runsBy(tx, "task")} WHERE taskId = ${taskId} AND ${IS_WHOLE} AND id >= ${from} ORDER BY id LIMIT ${limit}`,
      )
    : [];
}

/** Those of these tasks that have held runs, and how many of their slots are taken. */
export function crowdedTasks(tx: Session, taskIds: string[]) {
  const count = (state: RunState) => sql`(SELECT COUNT(*) ${ofOuterTask(tx, state)})`;
  return forKeys(taskIds, (list) =>
    tx.query(
      sql`
    SELECT id AS taskId, ${count("running")} + ${count("retrying")} AS holders FROM tasks
    WHERE id IN ${list} AND (SELECT 1 ${ofOuterTask(tx, "queued")} AND stage = 'held' LIMIT 1) = 1`,
      { taskId: column.text, holders: column.total },
    ),
  );
}

const queuedOf = (db: Session, taskId: string, stage: string) =>
  sql`FROM ${runsBy(db, "live")} WHERE taskKey = ${taskId} AND state = 'queued' AND stage = ${stage}`;

export const firstHeldIds = (tx: Session, taskId: string, limit: number): Promise<string[]> =>
  selectIds(tx, sql`${queuedOf(tx, taskId, "held")} ORDER BY priority, dueAt, id LIMIT ${limit}`);

export const dueOnDemandIds = (tx: Session, taskId: string, stages: string[], limit: number): Promise<string[]> =>
  selectIds(
    tx,
    sql`
    FROM ${runsBy(tx, "live")} WHERE taskKey = ${taskId} AND state = 'queued' AND stage IN ${oneOf(stages)}
      AND dueAt <= ${tx.now()} AND triggeredBy <> 'schedule' LIMIT ${limit}`,
  );

/** The tasks of those of these runs that a later occurrence has come due after. */
export const overtakenTaskIds = (tx: Session, runIds: string[], now: number): Promise<string[]> =>
  forKeys(runIds, (list) =>
    selectColumn(
      tx,
      "taskId",
      column.text,
      sql`
    SELECT taskId FROM ${runsBy(tx, "id")} WHERE id IN ${list} AND (
      SELECT 1 FROM runs AS newer ${tx.dialect.byIndex("runs_taskId_occurrence_key")} WHERE newer.taskId = runs.taskId
      AND newer.occurrence > runs.occurrence AND newer.occurrence <= ${now} AND newer.runAt BETWEEN runs.runAt AND ${now}
      LIMIT 1) = 1`,
    ),
  );

/** For each task, the newest occurrences that have come due since these runs of it did, whatever became of them. */
export function occurrencesSince(tx: Session, runsByTask: [string, DueRun[]][], now: number, limit: number) {
  const shape = { ...DUE_RUN, stage: RUNS.stage };
  const parts = runsByTask.map(
    ([taskId, runs]) => sql`
    SELECT ${namesOf(shape)} FROM ${runsBy(tx, "occurrence")}
    WHERE taskId = ${taskId} AND occurrence BETWEEN ${Math.min(...runs.map((run) => run.scheduledFor))} AND ${now}
      AND runAt BETWEEN ${Math.min(...runs.map((run) => run.runAt))} AND ${now} AND triggeredBy = 'schedule'
    ORDER BY occurrence DESC LIMIT ${limit}`,
  );
  return tx.query(tx.dialect.union(parts), shape);
}

/** Locks these runs, so that the pruner leaves them alone. Gives those that exist. */
export const lockRuns = (tx: Session, ids: string[]): Promise<string[]> =>
  forKeys(ids.toSorted(), (list) =>
    selectIds(tx, sql`FROM ${runsBy(tx, "id")} WHERE id IN ${list} ORDER BY id ${tx.dialect.forUpdate}`),
  );

export const deleteRuns = (tx: Session, ids: string[]) =>
  writeKeys(tx, ids, (list) => sql`DELETE FROM runs WHERE id IN ${list}`);
