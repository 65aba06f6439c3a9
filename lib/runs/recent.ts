import { encodeTime } from "ulid";
import type { RunState } from "@/lib/core/run";
import type { Session } from "@/lib/db/database";
import { oneOf, sql } from "@/lib/db/sql";

/** As much of a run as a strip or a chart shows. `durationMs` is that of its last attempt. */
export type RunMark = { id: string; state: RunState; at: number; durationMs: number | null };

/** The newest runs of each of a page of tasks, newest first. */
export async function recentRuns(db: Session, taskIds: string[], each: number): Promise<Map<string, RunMark[]>> {
  const byTask = new Map<string, RunMark[]>(taskIds.map((id) => [id, []]));
  if (taskIds.length === 0) return byTask;
  // The ids come from the index alone: asked for whole rows, MySQL reads far ahead. A planned run's id is in the future.
  const lanes = taskIds.map(
    (taskId) => sql`
      SELECT id FROM runs ${db.dialect.byIndex("runs_taskId_id_idx")}
      WHERE taskId = ${taskId} AND id < ${encodeTime(db.now() + 1)} ORDER BY id DESC LIMIT ${each}`,
  );
  const ids = await db.query<{ id: string }>(db.dialect.union(lanes));
  type Times = Record<"startedAt" | "attemptStartedAt" | "finishedAt", number | null>;
  const rows = await db.query<Times & { id: string; taskId: string; state: RunState; runAt: number }>(sql`
    SELECT id, taskId, state, runAt, startedAt, attemptStartedAt, finishedAt FROM runs ${db.dialect.byRunId}
    WHERE id IN ${oneOf(ids.map(({ id }) => id))} ORDER BY id DESC`);
  for (const { id, taskId, state, runAt, startedAt, attemptStartedAt, finishedAt } of rows) {
    const durationMs = finishedAt === null || attemptStartedAt === null ? null : finishedAt - attemptStartedAt;
    byTask.get(taskId)?.push({ id, state, at: startedAt ?? runAt, durationMs });
  }
  return byTask;
}
