import type { Actor } from "@/lib/core/access/roles";
import { groupBy, idsOf, taskIdsOf } from "@/lib/core/collections";
import { LOWEST_PRIORITY } from "@/lib/core/input/fields";
import { checkPayload } from "@/lib/core/parameters/check";
import { hasParameters } from "@/lib/core/parameters/parameter";
import { tryOrCause } from "@/lib/core/text/error";
import type { Database } from "@/lib/db/database";
import type { LockedTask } from "@/lib/engine/tasks/lock";
import { newId } from "@/lib/platform/ids";
import type { RetriableRun } from "@/lib/store/run-scan";
import { retriableAmong } from "@/lib/store/run-scan";
import { changeRuns } from "./change";
import type { TimedSubmission } from "./submit";
import { submit } from "./submit";

/** So many of a request's retries keep their priority. A backlog goes behind the usual work of that priority. */
const PROMPT_RETRIES = 100;

type Options = Parameters<typeof changeRuns>[3] & { /** By the same request. */ doneBefore: number };

/** Undefined if the task's parameters no longer take its payload. */
function sameWork(
  run: RetriableRun,
  { definition }: LockedTask,
  now: number,
  givesWay: boolean,
): TimedSubmission | undefined {
  const given: unknown = JSON.parse(run.payload ?? "null");
  const checked = tryOrCause(() => (hasParameters(definition) ? checkPayload(definition.parameters, given) : given));
  if ("cause" in checked) return undefined;
  const own = run.ownPriority ? run.priority : undefined;
  return {
    ...{ id: newId(now), retryOf: run.id, scheduledFor: run.scheduledFor, runAt: now },
    ...{ payload: checked.value, key: run.runKey ?? undefined, harvest: run.harvest },
    priority: givesWay ? Math.min((own ?? definition.priority) + 1, LOWEST_PRIORITY) : own,
  };
}

/** Queues the work of ended runs again. The task's lock decides between two requests for the same run. */
export const retryRuns = (
  db: Database,
  actor: Actor,
  runs: { id: string; taskId: string }[],
  { doneBefore, ...options }: Options,
) =>
  changeRuns(
    db,
    taskIdsOf(runs),
    async ({ tx, tasks }) => {
      const [lockedAt, now] = [db.clock.monotonic(), tx.now()];
      const earlier = await retriableAmong(tx, idsOf(runs.filter(({ taskId }) => tasks.has(taskId))));
      const retries = earlier.flatMap((run, at) => {
        const work = sameWork(run, tasks.of(run), now, doneBefore + at >= PROMPT_RETRIES);
        return work ? { ...work, taskId: run.taskId } : [];
      });
      for (const [taskId, some] of groupBy(retries, (retry) => retry.taskId))
        await submit(tx, actor, tasks.of({ taskId }), actor.kind === "user" ? "manual" : "api", some, now, "run.retry");
      const passedOver = runs.filter(({ taskId }) => tasks.busy.has(taskId));
      return { count: retries.length, unfit: earlier.length - retries.length, passedOver, lockedAt };
    },
    options,
  );
