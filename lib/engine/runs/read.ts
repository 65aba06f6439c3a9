// Runs as the API, the console and alerts show them.

import { groupBy, idsOf } from "@/lib/core/collections";
import { isoTime, isoTimeOrNull, looksLikeId } from "@/lib/core/input/fields";
import { Problem } from "@/lib/core/input/problem";
import type { Attempt, Run } from "@/lib/core/runs/run";
import { keyOf } from "@/lib/core/runs/work";
import { codeOf, msg } from "@/lib/core/text/message";
import type { Translate } from "@/lib/core/text/translate";
import { inEnglish } from "@/lib/core/text/translate";
import { clip } from "@/lib/core/text/words";
import { FAN_OUT } from "@/lib/core/workflows/plan";
import type { Session } from "@/lib/db/database";
import { RESULTS_PER_REPLY, readSteps } from "@/lib/engine/workflows/read-steps";
import { progressOf } from "@/lib/store/outputs";
import type { StoredRun } from "@/lib/store/run-history";
import { attemptsOf, runsByIds } from "@/lib/store/run-history";
import { inProject } from "@/lib/store/scope";
import { resumesInto, resumesOf } from "@/lib/store/steps";
import { outputSizes } from "./output";
import { readReasons } from "./reasons";

async function readAttempts(
  db: Session,
  runs: StoredRun[],
  translate: Translate,
): Promise<(run: StoredRun) => Attempt[]> {
  const [rows, sizeOf] = await Promise.all([
    attemptsOf(db, idsOf(runs.filter(({ attempt }) => attempt > 0))),
    outputSizes(db, idsOf(runs.filter(({ state }) => state === "running"))),
  ]);
  const byRun = groupBy(rows, ({ runId }) => runId);
  // The attempts were read after their runs. One that ended in between is shown as its run's row has it.
  return (run) => {
    const { id: runId, attempt } = run;
    // A parent runs with no attempt.
    const isRunning = run.state === "running" && attempt > 0;
    const ended = (byRun.get(runId) ?? [])
      .filter(({ number }) => number <= attempt - Number(isRunning))
      .map((row): Attempt => {
        const { number, state, executor, exitCode, httpStatus, error, outputBytes, outputTruncated, lateOutcome } = row;
        return {
          ...{
            number,
            state,
            startedAt: isoTime(row.startedAt),
            finishedAt: isoTime(row.finishedAt),
            executor,
            exitCode,
            httpStatus,
          },
          ...{ error: error && translate(error), errorCode: codeOf(error), outputBytes, outputTruncated, lateOutcome },
          ...{ cpuSeconds: row.cpuSeconds, peakMemoryBytes: row.peakMemoryBytes },
        };
      });
    if (!isRunning) return ended;
    return [
      ...ended,
      {
        ...{
          number: attempt,
          state: "running",
          startedAt: isoTime(run.attemptStartedAt ?? run.runAt),
          finishedAt: null,
          executor: run.executor ?? "",
        },
        ...{
          exitCode: null,
          httpStatus: null,
          error: null,
          errorCode: null,
          ...sizeOf({ runId, attempt }),
          lateOutcome: null,
          cpuSeconds: null,
          peakMemoryBytes: null,
        },
      },
    ];
  };
}

/** `steps` names the only step to read, or with false none. `resultBytes` is how much of their results to give. */
export type Detail = { steps?: false | string; resultBytes?: number };

/** What parent runs add. */
async function readParents(db: Session, rows: StoredRun[], translate: Translate, detail: Detail) {
  const parents = rows.filter(({ slotKind, attempt }) => slotKind === "parent" && attempt === 0);
  const { steps: only, resultBytes = RESULTS_PER_REPLY } = detail;
  if (parents.length === 0 || only === false) return () => ({});
  // A token for named tasks may know the state of a step that calls another.
  const whole = db.scope ? inProject(db, db.scope.project) : db;
  async function readChildren(ids: string[]) {
    const children = await runsByIds(whole, ids);
    const { reasonOf } = await readReasons(whole, children);
    return new Map(children.map((child) => [child.id, { state: child.state, reason: reasonOf(child) }]));
  }
  const [stepsOf, origins, resumes] = await Promise.all([
    readSteps(db, parents, { translate, resultBytes, readChildren, only }),
    resumesInto(db, idsOf(parents)),
    resumesOf(db, idsOf(parents)),
  ]);
  const [from, as] = [groupBy(origins, ({ runId }) => runId), groupBy(resumes, ({ earlierId }) => earlierId)];
  return ({ id, stopReason }: StoredRun): Partial<Run> => {
    const steps = stepsOf.get(id);
    const asked = stopReason ? undefined : steps?.find(({ reasonCode }) => reasonCode === "awaiting_approval");
    return {
      ...{ resumedFrom: from.get(id)?.[0]?.earlierId ?? null, resumedAs: as.get(id)?.[0]?.runId ?? null },
      ...(steps?.[0]?.name === FAN_OUT ? { items: steps[0].items ?? undefined } : { steps }),
      ...(asked && { reason: asked.reason, reasonCode: asked.reasonCode }),
    };
  };
}

/** The runs with these ids, in this order. */
export async function loadRuns(db: Session, ids: string[], translate = inEnglish, detail: Detail = {}): Promise<Run[]> {
  const rows = await runsByIds(db, ids);
  const [{ taskOf, reasonOf, untilOf }, attempts, asParent, reports] = await Promise.all([
    readReasons(db, rows),
    readAttempts(db, rows, translate),
    readParents(db, rows, translate, detail),
    progressOf(db, idsOf(rows.filter(({ attempt, slotKind }) => attempt > 0 && slotKind !== "http"))),
  ]);
  const progress = new Map(reports.map(({ fraction, message, ...key }) => [keyOf(key), { fraction, message }]));
  const runOf = new Map(rows.map((run) => [run.id, run]));
  return ids
    .flatMap((id) => runOf.get(id) ?? [])
    .map((run) => {
      const reason = reasonOf(run);
      return {
        id: run.id,
        taskId: run.taskId,
        taskName: taskOf.get(run.taskId)?.name ?? "",
        project: run.project,
        taskVersion: run.taskVersion,
        queue: run.queue,
        priority: run.priority,
        trigger: run.triggeredBy,
        queuedBy: run.queuedBy,
        state: run.state,
        reason: reason && translate(reason),
        reasonCode: codeOf(reason),
        scheduledFor: isoTime(run.scheduledFor),
        runAt: isoTime(run.runAt),
        nextAttemptAt: run.state === "retrying" ? isoTime(run.dueAt) : null,
        waitsUntil: isoTimeOrNull(untilOf(run)),
        key: run.runKey,
        ignoreWindows: run.ignoreWindows,
        createdAt: isoTime(run.createdAt),
        startedAt: isoTimeOrNull(run.startedAt),
        finishedAt: isoTimeOrNull(run.finishedAt),
        payload: run.payload,
        result: run.result,
        missed:
          run.missedTo === null
            ? null
            : { count: run.missedCount ?? 0, from: isoTime(run.scheduledFor), to: isoTime(run.missedTo) },
        attempts: attempts(run),
        parentId: run.parentId,
        step: run.step === FAN_OUT ? null : run.step,
        index: run.item === null && run.itemIndex === 0 ? null : run.itemIndex,
        item: run.item,
        retryOf: run.retryOf,
        retriedAs: run.retriedAs,
        progress: progress.get(keyOf({ runId: run.id, attempt: run.attempt })) ?? null,
        ...{ resumedFrom: null, resumedAs: null, ...asParent(run) },
      };
    });
}

export const noSuchRun = (id: string): Problem => new Problem(404, msg("no_run", { id: clip(id, 64) }));

export async function loadRun(db: Session, id: string, translate?: Translate, detail?: Detail): Promise<Run> {
  const [run] = looksLikeId(id) ? await loadRuns(db, [id.toUpperCase()], translate, detail) : [];
  if (!run) throw noSuchRun(id);
  return run;
}
