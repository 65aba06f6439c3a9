// One step, from being decided to its end. Each function gives how the step ends, or nothing while it goes on.

import { SECOND } from "@/lib/core/limits";
import type { FinalState } from "@/lib/core/runs/run";
import { holds } from "@/lib/core/templates/condition";
import { ownCause } from "@/lib/core/text/error";
import { msg, timeSpan } from "@/lib/core/text/message";
import { skipReason } from "@/lib/core/workflows/decide";
import type { Step } from "@/lib/core/workflows/step";
import { isRepeated } from "@/lib/core/workflows/step";
import { causeOfRun } from "@/lib/store/run-trees";
import type { StepRow } from "@/lib/store/steps";
import { askForApproval } from "./approvals";
import { checkMembers } from "./broadcast";
import { itemFailure, itemsDue, makeItemRuns, makeRun } from "./children";
import { fixItems, gatherResults, itemsOf } from "./items";
import type { Parent, StepEnd } from "./progress";
import { type Progress, RETRY_MS } from "./progress";
import { workOf } from "./step-work";

/** When a wait is over, or an approval times out. */
export function deadlineOf(step: Step, startedAt: number | null): number {
  const seconds = step.approval ? step.timeoutSeconds || undefined : step.waitSeconds;
  return seconds === undefined ? Infinity : (startedAt ?? 0) + Math.round(seconds * SECOND);
}

/** A fault of the step's own, such as a template that leads nowhere, fails it. A database's error does not. */
async function orFailure(work: Promise<StepEnd | undefined>): Promise<StepEnd | undefined> {
  return work.catch((error) => ({ state: "failed", reason: ownCause(error) }));
}

async function decide(progress: Progress, parent: Parent, row: StepRow, step: Step): Promise<StepEnd | undefined> {
  if (row.isKept) return { state: "succeeded" };
  const reason = parent.run.stopReason ? msg("workflow_stopped") : skipReason(step, row);
  if (reason) return { state: "skipped", reason };
  if (step.if && !holds(step.if, await progress.scope(parent, step.if.value)))
    return { state: "skipped", reason: msg("condition_false", { template: step.if.value }) };

  const now = progress.tx.now();
  progress.change(row, { state: "running", startedAt: now });
  if (step.approval) await askForApproval(progress, parent, row, step.approval.message);
  const dueAt = deadlineOf(step, now);
  if (dueAt > now && dueAt < Infinity) progress.later.push({ runId: row.runId, step: row.name, dueAt });
  return attendToStep(progress, parent, row, step);
}

export const decideStep: typeof decide = (...args) => orFailure(decide(...args));

async function makeRuns(progress: Progress, parent: Parent, row: StepRow, step: Step): Promise<undefined> {
  const isDue = () => (row.total === null ? row.made === 0 : itemsDue(row, step) > 0);
  const watchesMembers = () => step.fanOut === "executors" && row.total !== null && row.ended < row.total;
  if (!isDue() && !watchesMembers()) return;

  const work = progress.room > 0 ? await workOf(progress, parent, step) : undefined;
  if (work && !isRepeated(step)) await makeRun(progress, parent, row, step, work);
  else if (work) {
    if (row.total === null) await fixItems(progress, parent, row, step, work);
    if (isDue()) await makeItemRuns(progress, parent, row, step, work);
    if (watchesMembers()) await checkMembers(progress, row, work, (await itemsOf(progress.tx, row)).targets ?? []);
  }
  if (isDue() || !work) {
    const dueAt = progress.tx.now() + (progress.room > 0 ? RETRY_MS : 0);
    progress.later.push({ runId: row.runId, step: row.name, dueAt });
  }
}

/** For a running step: makes the runs that are due, and sees whether it is over. */
export async function attendToStep(
  progress: Progress,
  parent: Parent,
  row: StepRow,
  step: Step,
): Promise<StepEnd | undefined> {
  const { stopReason } = parent.run;
  const stopped = { state: "cancelled", reason: msg("workflow_stopped") } as const;
  if (step.approval || step.waitSeconds !== undefined) {
    if (stopReason) return stopped;
    if (progress.tx.now() < deadlineOf(step, row.startedAt)) return undefined;
    const reason = msg("nobody_decided", { duration: timeSpan(step.timeoutSeconds ?? 0) });
    return step.approval ? { state: "timed_out", reason } : { state: "succeeded" };
  }

  const refusal = stopReason ? undefined : await orFailure(makeRuns(progress, parent, row, step));
  if (row.total === null) return row.made > 0 ? undefined : stopReason ? stopped : refusal;
  if (refusal) {
    // The items that have no run yet fail with it. Those under way are still waited for.
    const left = row.total - row.made;
    const reason = row.reason ?? refusal.reason;
    progress.change(row, { made: row.total, ended: row.ended + left, failed: row.failed + left, reason });
  }
  if (row.ended < (stopReason ? row.made : row.total)) return undefined;
  if (stopReason && row.failed + row.total - row.ended > 0) return stopped;
  if (row.failed > 0)
    return {
      state: "failed",
      reason: msg("items_failed", { failed: row.failed, total: row.total, first: row.reason ?? "" }),
    };
  await gatherResults(progress, row);
  return { state: "succeeded" };
}

/** Counts the end of one of a step's runs. */
export async function countChild(progress: Progress, row: StepRow, step: Step, id: string, state: FinalState) {
  const hasFailed = state !== "succeeded";
  const run = hasFailed && !row.reason ? await causeOfRun(progress.tx, id) : undefined;
  const cause = run && ((state === "cancelled" ? run.reason : run.error) ?? run.reason ?? state);
  progress.change(row, { ended: row.ended + 1, failed: row.failed + Number(hasFailed) });
  if (row.total === null) return { state, reason: cause } satisfies StepEnd;
  if (run && cause) progress.change(row, { reason: itemFailure(step, run.itemIndex ?? 0, run.item, cause) });
  return undefined;
}
