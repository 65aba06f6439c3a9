import { z } from "zod";
import type { Context } from "@/lib/context";
import { queueName } from "@/lib/core/fields";
import { SECOND } from "@/lib/core/limits";
import { Problem, parse } from "@/lib/core/problem";
import { isFinal, type Run } from "@/lib/core/run";
import { harvestSchema } from "@/lib/core/submission";
import { acknowledge, harvest } from "@/lib/queue/harvest";
import { getRun } from "./get";
import { loadRuns } from "./present";

export async function harvestRuns({ db }: Context, queue: string, input: unknown): Promise<Run[]> {
  parse(z.object({ queue: queueName() }), { queue });
  const { limit, holdSeconds } = parse(harvestSchema, input);
  return loadRuns(db, await harvest(db, queue, limit, Math.round(holdSeconds * SECOND)));
}

/** Acknowledging twice is harmless. */
export async function acknowledgeRun({ db }: Context, id: string): Promise<void> {
  const run = await getRun(db, id);
  if (!isFinal(run.state)) throw new Problem(409, "This run has not ended, so there is nothing to acknowledge yet.");
  await acknowledge(db, run.id);
}
