// The rows with which a parent run starts: blank, or with what it takes over from the run that it resumes.

import type { Plan } from "@/lib/core/workflows/plan";
import { planOf } from "@/lib/core/workflows/plan";
import { takeovers } from "@/lib/core/workflows/resume";
import type { Session } from "@/lib/db/database";
import type { LockedTask } from "@/lib/engine/tasks/lock";
import { newId } from "@/lib/platform/ids";
import { insertRows } from "@/lib/store/batch";
import type { ParentRun } from "@/lib/store/run-trees";
import type { StepRow } from "@/lib/store/steps";
import { requestersOf, stepsByIds, stepsOfRuns } from "@/lib/store/steps";
import { readPlans } from "./definitions";
import { sourceOf } from "./scope";

export const blankSteps = (runId: string, plan: Plan, now: number): StepRow[] =>
  [...plan.needs].map(([name, needs]) => ({
    ...{ id: newId(now), runId, name, state: "waiting", reason: null, startedAt: null, finishedAt: null },
    ...{ needsLeft: needs.length, afterFailure: false, afterSuccess: false },
    ...{ childId: null, total: null, made: 0, ended: 0, failed: 0, earlierId: null, isKept: false, askedIn: null },
  }));

/** Makes a new run of this task, as it is now, go on from an earlier one. It must be pinned to the task's version. */
export async function takeOver(tx: Session, task: LockedTask, runId: string, earlier: ParentRun, from?: string) {
  const plan = planOf(task.definition);
  const before = (await readPlans(tx, [earlier]))(earlier);
  const old = new Map((await stepsOfRuns(tx, [earlier.id])).map((row) => [row.name, row]));
  const takeoverOf = takeovers(before ?? plan, plan, {
    from,
    hasChanged: earlier.pinnedVersion !== task.version,
    hasSucceeded: (name) => old.get(name)?.state === "succeeded" || old.get(name)?.isKept === true,
  });
  const rows = blankSteps(runId, plan, tx.now()).map((row) => {
    const [step, was] = [plan.steps.get(row.name), old.get(row.name)];
    const takeover = step && takeoverOf(step);
    if (!was || !takeover || takeover === "afresh") return row;
    if (takeover === "continue") return { ...row, earlierId: was.id };
    const { total, ended } = was;
    return { ...row, earlierId: sourceOf(was), isKept: true, total, ended };
  });
  await insertRows(tx, "steps", rows);

  const requesters = await requestersOf(tx, earlier);
  const different = [...new Map(requesters.map((one) => [`${one.kind} ${one.name}`, one])).values()];
  await insertRows(tx, "resumes", [{ runId, earlierId: earlier.id, requesters: JSON.stringify(different) }]);
}

/** The same step in the runs that were resumed, the latest first. */
export async function earlierSteps(db: Session, row: StepRow): Promise<StepRow[]> {
  const chain = [row];
  for (const { earlierId } of chain) if (earlierId) chain.push(...(await stepsByIds(db, [earlierId])));
  return chain.slice(1);
}
