import type { RunState } from "@/lib/core/run";
import type { Session } from "@/lib/db/database";
import { join, sql } from "@/lib/db/sql";
import { notPlanned } from "./list";

/** As much of a run as a strip or a chart shows. `durationMs` is that of its last attempt. */
export type RunMark = { id: string; state: RunState; at: number; durationMs: number | null };

/** The newest runs of each of a page of tasks, newest first. */
export async function recentRuns(db: Session, taskIds: string[], each: number): Promise<Map<string, RunMark[]>> {
  const byTask = new Map<string, RunMark[]>(taskIds.map((id) => [id, []]));
  if (taskIds.length === 0) return byTask;
  const lanes = taskIds.map(
    (taskId) => sql`SELECT * FROM (
      SELECT id, taskId, state, runAt, startedAt, attemptStartedAt, finishedAt
      FROM runs ${db.dialect.byIndex("runs_taskId_id_idx")}
      WHERE taskId = ${taskId} AND ${notPlanned(db.now())} ORDER BY id DESC LIMIT ${each}) AS lane`,
  );
  type Times = Record<"startedAt" | "attemptStartedAt" | "finishedAt", number | null>;
  const rows = await db.query<Times & { id: string; taskId: string; state: RunState; runAt: number }>(
    sql`${join(lanes, " UNION ALL ")} ORDER BY id DESC`,
  );
  for (const { id, taskId, state, runAt, startedAt, attemptStartedAt, finishedAt } of rows) {
    const durationMs = finishedAt === null || attemptStartedAt === null ? null : finishedAt - attemptStartedAt;
    byTask.get(taskId)?.push({ id, state, at: startedAt ?? runAt, durationMs });
  }
  return byTask;
}
