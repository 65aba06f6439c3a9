import { type AttemptKey, keyOf, NO_OUTPUT, type Outcome } from "@/lib/core/work";
import type { Database } from "@/lib/db/database";
import { sql } from "@/lib/db/sql";
import { outputSizes } from "@/lib/runs/output";
import { type RunningRun, recordOutcomes, runningRuns } from "./finish";
import { lockTasks } from "./lock";

export type Lease = AttemptKey & { taskId: string; renewals: number };

/** The lease of every attempt under way. */
export const listLeases = (db: Database): Promise<Lease[]> =>
  db.query(sql`
    SELECT id AS runId, attempt, taskId, renewals FROM runs ${db.dialect.byIndex("runs_state_id_idx")}
    WHERE state = 'running'`);

/** Ends attempts as `lost`, except any whose lease was renewed after all. Gives the number ended. */
export const rescue = (db: Database, silent: Lease[]): Promise<number> =>
  db.transaction(async (tx) => {
    const runIds = silent.map(({ runId }) => runId);
    const tasks = await lockTasks(
      tx,
      silent.map(({ taskId }) => taskId),
    );
    const running = await runningRuns(tx, runIds);
    const sizes = await outputSizes(tx, runIds);
    const lost: [RunningRun, Outcome][] = [];
    for (const lease of silent) {
      const run = running.get(lease.runId);
      if (run?.attempt !== lease.attempt || run.renewals !== lease.renewals) continue;
      const error = `The executor ${run.executor} went silent, so it is not known how far this attempt got.`;
      lost.push([
        run,
        { ...lease, ...NO_OUTPUT, ...sizes.get(keyOf(lease)), state: "lost", error, finishedAt: tx.now() },
      ]);
    }
    await recordOutcomes(tx, tasks, lost);
    return lost.length;
  });
