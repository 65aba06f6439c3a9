import { changesBetween } from "@/lib/core/access/audit";
import type { Actor } from "@/lib/core/access/roles";
import { atLeast, roleIn } from "@/lib/core/access/roles";
import { Problem } from "@/lib/core/input/problem";
import { isFinal } from "@/lib/core/runs/run";
import { joinTexts, msg } from "@/lib/core/text/message";
import { clip } from "@/lib/core/text/words";
import { stepsOf } from "@/lib/core/workflows/plan";
import type { Step } from "@/lib/core/workflows/step";
import type { Database, Session } from "@/lib/db/database";
import { changeRuns, waitingFor } from "@/lib/engine/runs/change";
import { noSuchRun } from "@/lib/engine/runs/read";
import { audit } from "@/lib/store/audit";
import { updateRows } from "@/lib/store/batch";
import type { ParentRun } from "@/lib/store/run-trees";
import { lineageOf, parentsByIds } from "@/lib/store/run-trees";
import { requestersOf, stepsNamed } from "@/lib/store/steps";
import { readPlans } from "./definitions";
import { timesOutAt } from "./parent";
import { deadlineOf } from "./step";
export type Decision = { runId: string; name: string; isApproved: boolean; comment?: string };

/** Why this actor may not decide an approval of this run, if so. */
export async function approverFault(
  db: Session,
  actor: Actor,
  run: ParentRun,
  approval: NonNullable<Step["approval"]>,
) {
  const role = roleIn(actor, run.project) ?? "member";
  if (!atLeast(role, approval.role)) return msg("needs_role", { needed: approval.role, role });
  const requesters = approval.bySomeoneElse ? await requestersOf(db, (await lineageOf(db, run)).at(-1) ?? run) : [];
  return requesters.some(({ kind, name }) => kind === actor.kind && name === actor.name)
    ? msg("own_request")
    : undefined;
}

export const decideApproval = (db: Database, actor: Actor, taskId: string, decision: Decision): Promise<void> =>
  changeRuns(
    db,
    [taskId],
    async ({ tx, tasks, signal }) => {
      const { runId, name, isApproved, comment } = decision;
      const [run] = await parentsByIds(tx, [runId]);
      if (!run) throw noSuchRun(runId);
      const task = tasks.of(run).definition;
      const pinned = (await readPlans(tx, [run]))(run)?.task ?? task;
      const step = stepsOf(pinned).find((one) => one.name === name);
      if (!step) throw new Problem(404, msg("no_step", { name: clip(name, 64) }));
      if (!step.approval) throw new Problem(409, msg("not_an_approval", { name }));
      const fault = await approverFault(tx, actor, run, step.approval);
      if (fault) throw new Problem(403, fault);

      const [row] = await stepsNamed(tx, [runId], [name]);
      if (!isFinal(run.state) && (!row || (row.state === "waiting" && !row.isKept)))
        throw new Problem(409, msg("approval_not_asked", { name }));
      // No scheduler may have noticed yet that the time is up.
      const isLate = tx.now() >= Math.min(deadlineOf(step, row?.startedAt ?? 0), timesOutAt(run, pinned));
      if (row?.state !== "running" || run.stopReason || isLate)
        throw new Problem(409, msg("approval_decided", { name }));

      await updateRows(tx, "steps", [{ id: row.id, decidedBy: actor, comment: comment || null }]);
      const reason = joinTexts([
        msg(isApproved ? "approved_by" : "rejected_by", { name: actor.name }),
        ...(comment ? [comment] : []),
      ]);
      signal([{ runId, step: name, state: isApproved ? "succeeded" : "failed", reason }]);
      const changes = changesBetween({}, { step: name, comment: comment || undefined });
      const action = isApproved ? "run.approve" : "run.reject";
      await audit(tx, actor, { action, subject: task.name, taskId, runId, changes });
    },
    waitingFor(taskId),
  );
