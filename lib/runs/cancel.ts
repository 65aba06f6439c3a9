import type { Context } from "@/lib/context";
import type { Run } from "@/lib/core/run";
import { cancelRuns, theRun } from "@/lib/queue/cancel";
import { lockTasks } from "@/lib/queue/lock";
import { getRun } from "./get";

/** A run that has ended stays as it is. */
export async function cancelRun({ db, wake }: Context, id: string): Promise<Run> {
  const run = await getRun(db, id);
  await db.transaction(async (tx) =>
    cancelRuns(tx, await lockTasks(tx, [run.taskId]), theRun(tx, run.id), "Cancelled on request."),
  );
  wake("stop");
  return getRun(db, id);
}
