import { changesBetween } from "@/lib/core/access/audit";
import type { Actor } from "@/lib/core/access/roles";
import { invalidField, Problem } from "@/lib/core/input/problem";
import { checkPayload } from "@/lib/core/parameters/check";
import { hasParameters } from "@/lib/core/parameters/parameter";
import type { Trigger } from "@/lib/core/runs/run";
import { isFailure, isFinal } from "@/lib/core/runs/run";
import { msg } from "@/lib/core/text/message";
import { isParent, stepsOf } from "@/lib/core/workflows/plan";
import type { Transaction } from "@/lib/db/database";
import { keyColumns } from "@/lib/engine/gates/keys";
import { queuedRun } from "@/lib/engine/runs/new-run";
import { noSuchRun } from "@/lib/engine/runs/read";
import type { LockedTask } from "@/lib/engine/tasks/lock";
import { newId } from "@/lib/platform/ids";
import { audit } from "@/lib/store/audit";
import { insertRows } from "@/lib/store/batch";
import { lockRuns } from "@/lib/store/live-runs";
import type { StoredRun } from "@/lib/store/run-history";
import { parentsByIds } from "@/lib/store/run-trees";
import { resumesOf, stepsOfRuns } from "@/lib/store/steps";
import { takeOver } from "./first-steps";
/** Queues a run of a locked task that goes on from one which has ended. Gives its id. */
export async function resume(
  tx: Transaction,
  actor: Actor,
  task: LockedTask,
  earlier: StoredRun,
  { from, triggeredBy }: { from?: string; triggeredBy: Trigger },
): Promise<string> {
  const { definition } = task;
  if (earlier.slotKind !== "parent" || earlier.state === "missed" || !isParent(definition))
    throw new Problem(409, msg("resume_needs_steps"));
  if (earlier.parentId !== null) throw new Problem(409, msg("resume_the_parent", { id: earlier.parentId }));
  if (!isFinal(earlier.state)) throw new Problem(409, msg("resume_not_ended"));
  // The pruner takes the same lock, and removes a run's steps first.
  await lockRuns(tx, [earlier.id]);
  const [resumed] = await resumesOf(tx, [earlier.id]);
  if (resumed) throw new Problem(409, msg("resumed_already", { id: resumed.runId }));
  const [[run], steps] = [await parentsByIds(tx, [earlier.id]), await stepsOfRuns(tx, [earlier.id])];
  if (!run || (run.startedAt !== null && steps.length === 0)) throw noSuchRun(earlier.id);
  if (from !== undefined && !stepsOf(definition).some(({ name }) => name === from))
    throw invalidField("from", msg("no_step", { name: from }));
  if (from === undefined && earlier.state === "succeeded" && !steps.some(({ state }) => isFailure(state)))
    throw new Problem(409, msg("nothing_to_resume"));

  const now = tx.now();
  const id = newId(now);
  const { scheduledFor, ownPriority, harvest } = earlier;
  const payload = hasParameters(definition) ? checkPayload(definition.parameters, earlier.payload) : earlier.payload;
  await insertRows(tx, "runs", [
    {
      ...queuedRun(task, { id, triggeredBy, scheduledFor, runAt: now }, now),
      ...{ payload: payload === null ? null : JSON.stringify(payload), queuedBy: actor, pinnedVersion: task.version },
      ...{ priority: ownPriority ? earlier.priority : definition.priority, ownPriority, harvest },
      ...keyColumns(task.id, earlier.runKey, now),
    },
  ]);
  await takeOver(tx, task, id, run, from);
  const changes = changesBetween({}, { resumedFrom: earlier.id, from });
  await audit(tx, actor, { action: "run.resume", subject: definition.name, taskId: task.id, runId: id, changes });
  return id;
}
