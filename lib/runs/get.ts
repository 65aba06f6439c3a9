import { z } from "zod";
import { looksLikeId } from "@/lib/core/fields";
import { Problem, parse } from "@/lib/core/problem";
import type { Run } from "@/lib/core/run";
import { clip } from "@/lib/core/words";
import type { Session } from "@/lib/db/database";
import { readOutput } from "./output";
import { loadRuns } from "./present";

export async function getRun(db: Session, id: string): Promise<Run> {
  const [run] = looksLikeId(id) ? await loadRuns(db, [id.toUpperCase()]) : [];
  if (!run) throw new Problem(404, `There is no run with the id "${clip(id, 64)}".`);
  return run;
}

export const outputQuerySchema = z.strictObject({
  attempt: z.coerce.number().int().min(1).optional().describe("The default is the last"),
  offset: z.coerce.number().int().min(0).default(0).describe("The Belfry-Next-Offset of an earlier reply"),
});

export async function getRunOutput(db: Session, id: string, query: unknown = {}) {
  const { attempt, offset } = parse(outputQuerySchema, query);
  const run = await getRun(db, id);
  if (attempt !== undefined && attempt > run.attempts.length) {
    throw new Problem(404, `This run has no attempt ${attempt}.`);
  }
  return readOutput(db, { runId: run.id, attempt: attempt ?? run.attempts.length }, offset);
}
