import { queueName } from "@/lib/core/input/fields";
import { Problem } from "@/lib/core/input/problem";
import { SECOND } from "@/lib/core/limits";
import { isFinal } from "@/lib/core/runs/run";
import { harvestSchema } from "@/lib/core/runs/submission";
import { msg } from "@/lib/core/text/message";
import { loadRun, loadRuns } from "@/lib/engine/runs/read";
import { removeFromHarvest, takeHarvest } from "@/lib/store/harvests";
import { defineUseCase, named, ref } from "@/lib/usecases/use-case";

export const harvestRuns = defineUseCase({
  role: "operator",
  forTaskTokens: true,
  input: [named("queue", queueName()), harvestSchema],
  run: async ({ db }, queue, { limit, holdSeconds }) =>
    loadRuns(db, await takeHarvest(db, queue, limit, Math.round(holdSeconds * SECOND))),
});

/** Acknowledging twice is harmless. */
export const acknowledgeRun = defineUseCase({
  role: "operator",
  forTaskTokens: true,
  input: [ref],
  async run({ db }, id) {
    const run = await loadRun(db, id);
    if (!isFinal(run.state)) throw new Problem(409, msg("nothing_to_acknowledge"));
    await removeFromHarvest(db, run.id);
  },
});
