import { encodeTime } from "ulid";
import { idsOf } from "@/lib/core/collections";
import { DAY } from "@/lib/core/limits";
import type { Database } from "@/lib/db/database";
import type { Settings } from "@/lib/platform/config/settings";
import { foldCounters } from "@/lib/store/counters";
import { runsWithPendingDeliveries } from "@/lib/store/deliveries";
import {
  deleteExpiredKeys,
  deleteHistory,
  deleteLeftovers,
  deleteOldAudit,
  deleteStepsOf,
  deleteTaskRows,
  lockEnded,
  newestSurplusId,
  oldRuns,
  tasksWithOldestRun,
} from "@/lib/store/retention";
import { partIdsOf } from "@/lib/store/run-trees";
import { resumesOf } from "@/lib/store/steps";
import { firstRunsWith } from "./output-budget";

const TASKS_PER_READ = 500;
const RUNS_PER_BATCH = 200;

/** A sweep goes in small steps, so that its caller can pause between them. */
export type Sweep = AsyncGenerator<"listed" | "looked" | "removed", void>;

const removeRuns = (db: Database, ids: string[]) =>
  db.transaction(async (tx) => {
    const locked = await lockEnded(tx, ids);
    // A resend takes the same lock, and may have come first.
    const resent = await runsWithPendingDeliveries(tx, locked);
    await deleteHistory(
      tx,
      locked.filter((id) => !resent.includes(id)),
    );
  });

/** Removes what belongs to a parent run, which is found again if this is interrupted. Gives false if it is still needed. */
async function* removeParts(db: Database, parentId: string): AsyncGenerator<"removed", boolean> {
  const isFree = await db.transaction(async (tx) => {
    // A resume takes the same lock, and may have come first.
    const isLocked = (await lockEnded(tx, [parentId])).length > 0;
    if (!isLocked || (await resumesOf(tx, [parentId])).length > 0) return false;
    await deleteStepsOf(tx, parentId);
    return true;
  });
  for (let before = ""; isFree; yield "removed") {
    const ids = await partIdsOf(db, parentId, RUNS_PER_BATCH);
    if (ids.length === 0) return true;
    if (ids[0] === before) break;
    before = ids[0] ?? "";
    await removeRuns(db, await firstRunsWith(db, ids));
  }
  return false;
}

async function* sweepTask(db: Database, taskId: string, keep: number, cutoff: number): Sweep {
  const newest = await newestSurplusId(db, taskId, keep);
  yield "looked";
  for (let after = ""; newest; ) {
    const rows = await oldRuns(db, taskId, [after, newest], cutoff, RUNS_PER_BATCH);
    if (rows.length === 0) return;
    const unneeded: string[] = [];
    for (const { id, slotKind, isNeeded } of rows)
      if (!isNeeded && (slotKind !== "parent" || (yield* removeParts(db, id)))) unneeded.push(id);
    const batch = await firstRunsWith(db, unneeded);
    if (batch.length > 0) await removeRuns(db, batch);
    after = (batch.length < unneeded.length ? batch.at(-1) : rows.at(-1)?.id) ?? newest;
    yield batch.length > 0 ? "removed" : "looked";
  }
}

/** Goes once through all tasks, and removes the history that the retention settings no longer keep. */
export async function* sweep(db: Database, { days, keepRuns }: Settings["retention"]): Sweep {
  const cutoff = Math.max(0, db.now() - days * DAY);
  for (let after: string | undefined = ""; after !== undefined; ) {
    const tasks: Awaited<ReturnType<typeof tasksWithOldestRun>> = await tasksWithOldestRun(db, after, TASKS_PER_READ);
    yield "listed";
    for (const { id, liveName, oldest } of tasks) {
      if (oldest !== null && oldest < encodeTime(cutoff))
        yield* sweepTask(db, id, liveName === null ? 0 : keepRuns, cutoff);
    }
    // A deleted task gets no new runs, so its row can go with its last one.
    const gone = idsOf(tasks.filter(({ liveName, oldest }) => liveName === null && oldest === null));
    if (gone.length > 0) await db.transaction((tx) => deleteTaskRows(tx, gone));
    after = tasks[TASKS_PER_READ - 1]?.id;
  }
  while (await deleteOldAudit(db, cutoff)) yield "removed";
  while (await deleteExpiredKeys(db)) yield "removed";
  await deleteLeftovers(db);
  while (await foldCounters(db)) yield "removed";
}
