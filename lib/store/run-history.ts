// Reading and listing runs, for people and programs.

import { encodeTime } from "ulid";
import { z } from "zod";
import { distinct } from "@/lib/core/collections";
import type { RunFilter } from "@/lib/core/runs/filter";
import type { RunState } from "@/lib/core/runs/run";
import { LIVE_STATES } from "@/lib/core/runs/run";
import { HELD_STAGES } from "@/lib/core/runs/transition";
import type { Outcome } from "@/lib/core/runs/work";
import type { RowOf } from "@/lib/db/columns";
import { column } from "@/lib/db/columns";
import type { Session } from "@/lib/db/database";
import type { Sql } from "@/lib/db/sql";
import { allOf, empty, oneOf, sql } from "@/lib/db/sql";
import { queuesInScope } from "./projects";
import { allTasksInScope, ofOwnProject, runsInScope } from "./scope";
import { countRows, forKeys, IS_WHOLE, pick, runsBy, select, selectColumn, selectIds } from "./select";
import { ATTEMPTS, RUNS } from "./tables";
import { hasTag, taggedTaskIds } from "./task-lists";

const json = column.orNull(column.json(z.unknown()));
const STORED_RUN = { ...RUNS, payload: json, result: json, item: json };
export type StoredRun = RowOf<typeof STORED_RUN>;

export const runsByIds = (db: Session, ids: string[]): Promise<StoredRun[]> =>
  forKeys(ids, (list) =>
    select(db, STORED_RUN, sql`FROM ${runsBy(db, "id")} WHERE id IN ${list} AND ${runsInScope(db)}`),
  );

/** The first of these runs, up to where their results fill a reply. */
export async function runsWithin(db: Session, ids: string[], characters: number): Promise<string[]> {
  const rows = await forKeys(ids, (list) =>
    db.query(sql`SELECT id, LENGTH(result) AS size FROM ${runsBy(db, "id")} WHERE id IN ${list}`, {
      id: column.text,
      size: column.total,
    }),
  );
  const sizes = new Map(rows.map(({ id, size }) => [id, size]));
  let left = characters;
  return ids.filter((id) => {
    left -= sizes.get(id) ?? 0;
    return left >= 0;
  });
}

export const runProgress = (db: Session, ids: string[]) =>
  forKeys(ids, (list) =>
    select(
      db,
      pick(RUNS, "id", "taskId", "attempt", "finishedAt"),
      sql`FROM ${runsBy(db, "id")} WHERE id IN ${list} AND ${runsInScope(db)}`,
    ),
  );

/** In order of run, and then of number. */
export const attemptsOf = (db: Session, runIds: string[]) =>
  forKeys(runIds, (list) =>
    select(db, ATTEMPTS, sql`FROM attempts ${db.dialect.byKey} WHERE runId IN ${list} ORDER BY runId, number`),
  );

export const noteLateOutcome = (tx: Session, { runId, attempt, state }: Outcome) =>
  tx.execute(
    sql`UPDATE attempts SET lateOutcome = ${state} WHERE runId = ${runId} AND number = ${attempt} AND state = 'lost'`,
  );

/** A filter whose task has been looked up. */
export type RunSearch = Omit<RunFilter, "task"> & { taskId?: string };

/** All of a search but its tag, its output and its cause. */
export const runConditions = ({
  taskId,
  state,
  trigger,
  queue,
  from,
  to,
  scheduledFrom,
  scheduledTo,
  parent,
  step,
  key,
}: RunSearch): Sql =>
  allOf([
    taskId && sql`taskId = ${taskId}`,
    state && sql`state IN ${oneOf(state)}`,
    trigger && sql`triggeredBy IN ${oneOf(trigger)}`,
    queue && sql`queue = ${queue}`,
    parent && sql`parentId = ${parent}`,
    step && sql`step = ${step}`,
    key && sql`runKey = ${key}`,
    // An id starts with its time, so the order of ids is the order of history.
    from !== undefined && sql`id >= ${encodeTime(from)}`,
    to !== undefined && sql`id < ${encodeTime(to + 1)}`,
    scheduledFrom !== undefined && sql`COALESCE(missedTo, scheduledFor) >= ${scheduledFrom}`,
    scheduledTo !== undefined && sql`scheduledFor <= ${scheduledTo}`,
  ]);

/** A planned run is not history until it is due. */
export const isListed = (now: number, { parent }: RunSearch, withParts = false): Sql =>
  parent ? sql`true` : allOf([!withParts && IS_WHOLE, sql`(pickUpAt IS NULL OR runAt <= ${now})`]);

/** With more tasks than this under a tag, their runs are common enough to be found by reading all in order. */
const MAX_RANGES = 200;

/** Ranges of an index, which each give their newest matches without reading the rest of history. */
function rangesOf(db: Session, { state: states, queue, parent }: RunSearch, taskIds?: string[]): Sql[] {
  if (parent) return [sql`${runsBy(db, "parent")} WHERE true`];
  const wantsSucceeded = !states || states.includes("succeeded");
  const byTask = wantsSucceeded ? sql`${runsBy(db, "task")} WHERE taskId` : sql`${runsBy(db, "live")} WHERE taskKey`;
  if (taskIds) return taskIds.map((taskId) => sql`${byTask} = ${taskId}`);
  if (queue && wantsSucceeded) return [sql`${runsBy(db, "queue")} WHERE queue = ${queue}`];
  const byProject = sql`${runsBy(db, "project")} WHERE ${ofOwnProject(db)}`;
  if (!states) return [byProject];
  return distinct(states).map(
    (state) => sql`${state === "succeeded" ? byProject : sql`${runsBy(db, "state")} WHERE true`} AND state = ${state}`,
  );
}

/** Newest first. */
export async function searchRunIds(
  db: Session,
  { taskId, ...search }: RunSearch,
  cursor: string | undefined,
  limit: number,
): Promise<string[]> {
  const { tag } = search;
  const tagged = tag && !taskId ? await taggedTaskIds(db, tag, MAX_RANGES + 1) : undefined;
  const few = tagged && tagged.length <= MAX_RANGES ? tagged : undefined;
  const where = allOf([
    runsInScope(db),
    isListed(db.now(), search),
    runConditions({ ...search, taskId }),
    // As an expression, so that the database reads the runs in order and not task by task.
    tag &&
      (!few || search.parent) &&
      sql`(taskId IN (SELECT id FROM tasks WHERE ${allTasksInScope(db)} AND ${hasTag(tag)})) + 0 = 1`,
    cursor && sql`id < ${cursor}`,
  ]);
  const parts = rangesOf(db, search, taskId ? [taskId] : (few ?? db.scope?.taskIds)).map(
    (range) => sql`SELECT id FROM ${range} AND ${where} ORDER BY id DESC LIMIT ${limit}`,
  );
  return parts.length === 0
    ? []
    : selectIds(db, sql`FROM (${db.dialect.union(parts)}) AS found ORDER BY id DESC LIMIT ${limit}`);
}

/** Each task's newest runs, newest first. With `dueOnly`, none that waits for its time. */
export async function newestRuns(db: Session, taskIds: string[], each: number, dueOnly: boolean) {
  if (taskIds.length === 0) return [];
  const condition = dueOnly ? sql`AND (state <> 'queued' OR runAt <= ${db.now()})` : empty;
  // The ids come from the index alone: asked for whole rows, MySQL reads far ahead. A planned run's id is in the future.
  const parts = taskIds.map(
    (taskId) => sql`
    SELECT id FROM ${runsBy(db, "task")}
    WHERE taskId = ${taskId} AND ${IS_WHOLE} AND id < ${encodeTime(db.now() + 1)} ${condition} ORDER BY id DESC LIMIT ${each}`,
  );
  const ids = await selectColumn(db, "id", column.text, db.dialect.union(parts));
  const shape = pick(RUNS, "id", "taskId", "state", "runAt", "startedAt", "attemptStartedAt", "finishedAt");
  return select(db, shape, sql`FROM ${runsBy(db, "id")} WHERE id IN ${oneOf(ids)} ORDER BY id DESC`);
}

/** How many runs are under way or wait for their turn or a retry, and the first few of them. */
export async function runsInProgress(db: Session, which: "running" | "waiting", limit: number) {
  const inState = (state: RunState) => sql`FROM ${runsBy(db, "state")} WHERE state = ${state} AND ${runsInScope(db)}`;
  const ownQueues = await queuesInScope(db);
  // Given a list and a limit, MySQL 8.4 may read the whole index. So this names one stage, and hides the queues in an expression.
  const due = (stage: string) =>
    sql`FROM ${runsBy(db, "claim")} WHERE stage = ${stage} AND (${ownQueues}) + 0 = 1 AND dueAt <= ${db.now()}`;
  let total = 0;
  const ids: string[] = [];
  for (const part of which === "running"
    ? [sql`${inState("running")} AND ${IS_WHOLE}`]
    : [...HELD_STAGES.map(due), due("ready"), sql`${inState("retrying")} AND dueAt > ${db.now()}`]) {
    const count = await countRows(db, part);
    total += count;
    if (count > 0) ids.push(...(await selectIds(db, sql`${part} LIMIT ${limit}`)));
  }
  return { total, ids: ids.slice(0, limit) };
}

/** The occurrences in a range that have a run which has succeeded or has not ended. No such run has an id from before it. */
export const coveredOccurrences = (db: Session, taskId: string, from: number, to: number) =>
  db.query(
    sql`
    SELECT DISTINCT scheduledFor, state FROM ${runsBy(db, "task")}
    WHERE taskId = ${taskId} AND ${IS_WHOLE} AND id >= ${encodeTime(from)} AND scheduledFor BETWEEN ${from} AND ${to}
      AND state IN ${oneOf(["succeeded", ...LIVE_STATES])}`,
    pick(RUNS, "scheduledFor", "state"),
  );

/** How many of a task's backfill runs have not ended, and are not being stopped. */
export const backfillLeft = (db: Session, taskId: string): Promise<number> =>
  countRows(
    db,
    sql`
    FROM ${runsBy(db, "live")}
    WHERE taskKey = ${taskId} AND state IN ${oneOf(LIVE_STATES)} AND triggeredBy = 'backfill' AND stopReason IS NULL`,
  );
