import { BATCH } from "@/lib/core/collections";
import { LIVE_STATES } from "@/lib/core/runs/run";
import type { Session } from "@/lib/db/database";
import { findRuns } from "@/lib/engine/history/search";
import { cancelRuns } from "@/lib/engine/runs/cancel";
import { waitingFor } from "@/lib/engine/runs/change";
import { loadRun } from "@/lib/engine/runs/read";
import { settleMarks } from "@/lib/engine/runs/reserve";
import type { RunSearch } from "@/lib/store/run-history";
import { defineUseCase, ref } from "@/lib/usecases/use-case";
import { inSlices, manySchema, narrowSearchOf } from "./many";
import { getRun } from "./read";

/** A run that has ended stays as it is. */
export const cancelRun = defineUseCase({
  role: "operator",
  forTaskTokens: true,
  input: [ref],
  async run(context, id) {
    const run = await loadRun(context.db, id, undefined, { steps: false });
    await cancelRuns(context.db, context.actor, [run], waitingFor(run.taskId));
    context.wake("stop");
    return getRun(context, id);
  },
});

async function* cancellable(db: Session, search: RunSearch) {
  const state = LIVE_STATES.filter((one) => search.state?.includes(one) ?? true);
  for await (const { runs } of findRuns(db, { ...search, state }, { only: "cancellable" })) yield runs;
}

/** The newest go first: the slot of a run that is stopped then goes to none that is about to be cancelled. */
export const cancelMany = defineUseCase({
  role: "operator",
  forTaskTokens: true,
  input: [manySchema],
  async run({ db, actor, wake }, { dryRun, ...filter }) {
    const search = await narrowSearchOf(db, filter);
    // The search goes by stored states.
    await settleMarks(db.unscoped());
    let count = 0;
    if (dryRun) {
      for await (const runs of cancellable(db, search)) count += runs.length;
      return { count };
    }
    await inSlices(db, cancellable(db, search), BATCH, async (runs, options) => {
      const slice = await cancelRuns(db, actor, runs, { stillMatching: search, ...options });
      wake("stop");
      count += slice.count;
      return slice;
    });
    return { count };
  },
});
