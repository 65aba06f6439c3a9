// What the changes to all runs that match a filter share.

import { z } from "zod";
import { batches } from "@/lib/core/collections";
import { text } from "@/lib/core/input/fields";
import { invalidField } from "@/lib/core/input/problem";
import type { RunFilter } from "@/lib/core/runs/filter";
import { runFilterSchema } from "@/lib/core/runs/filter";
import { msg } from "@/lib/core/text/message";
import type { Database, Session } from "@/lib/db/database";
import { waitingFor } from "@/lib/engine/runs/change";
import { noSuchRun } from "@/lib/engine/runs/read";
import { wait } from "@/lib/platform/clock";
import type { RunSearch } from "@/lib/store/run-history";
import { runProgress } from "@/lib/store/run-history";
import { findAnyTaskId } from "@/lib/usecases/tasks/find";

export const manySchema = runFilterSchema.extend({
  // An empty tag would be no filter, and so change more than was meant.
  tag: text().min(1).max(256).optional().describe("Of the task, as it is now"),
  dryRun: z.boolean().default(false).describe("Only count them"),
});

export async function searchOf(db: Session, { task, ...filter }: RunFilter): Promise<RunSearch> {
  if (filter.parent && (await runProgress(db, [filter.parent])).length === 0) throw noSuchRun(filter.parent);
  return { ...filter, taskId: task && (await findAnyTaskId(db, task)) };
}

export async function narrowSearchOf(db: Session, { task, ...filter }: RunFilter): Promise<RunSearch> {
  if ([task, ...Object.values(filter)].every((value) => value === undefined)) throw invalidField("", msg("no_filter"));
  return { ...filter, taskId: task && (await findAnyTaskId(db, task)) };
}

type Target = { id: string; taskId: string };
type Slice = (
  runs: Target[],
  options?: ReturnType<typeof waitingFor>,
) => Promise<{ passedOver: Target[]; lockedAt: number }>;

/** One long transaction would hold up other tasks. A task that is locked is waited for last, and alone. */
export async function inSlices(
  db: Database,
  stretches: AsyncIterable<Target[]> | Target[][],
  size: number,
  change: Slice,
): Promise<void> {
  const left = new Map<string, Target[]>();
  async function changeSlice(...slice: Parameters<Slice>) {
    const { passedOver, lockedAt } = await change(...slice);
    for (const run of passedOver) if (!left.get(run.taskId)?.push(run)) left.set(run.taskId, [run]);
    // It pauses as long as it held its locks, so that others can write.
    await wait(db.clock, db.clock.monotonic() - lockedAt);
  }
  for await (const runs of stretches) {
    for (const some of batches(runs, size)) {
      // Once passed over, a task's later runs wait too, which keeps them in order.
      const free = some.filter((run) => !left.get(run.taskId)?.push(run));
      if (free.length > 0) await changeSlice(free);
    }
  }
  for (const [taskId, runs] of left)
    for (const some of batches(runs, size)) await changeSlice(some, waitingFor(taskId));
}
