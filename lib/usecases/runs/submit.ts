import { z } from "zod";
import { isoTime, looksLikeId } from "@/lib/core/input/fields";
import { isObject } from "@/lib/core/input/is-object";
import { parseJson } from "@/lib/core/input/json";
import { checkEach, invalidField, Problem, parse } from "@/lib/core/input/problem";
import { LIMITS } from "@/lib/core/limits";
import { checkPayload, typedPayload } from "@/lib/core/parameters/check";
import type { Parameter } from "@/lib/core/parameters/parameter";
import { hasParameters } from "@/lib/core/parameters/parameter";
import type { PayloadUse } from "@/lib/core/runs/payload-use";
import { payloadUse } from "@/lib/core/runs/payload-use";
import { isFinal } from "@/lib/core/runs/run";
import type { Submission } from "@/lib/core/runs/submission";
import { batchSchema, submissionSchema, timesOf } from "@/lib/core/runs/submission";
import type { TaskDefinition } from "@/lib/core/tasks/task";
import { msg } from "@/lib/core/text/message";
import { loadRun, loadRuns, noSuchRun } from "@/lib/engine/runs/read";
import type { TimedSubmission } from "@/lib/engine/runs/submit";
import { submit } from "@/lib/engine/runs/submit";
import type { LockedTask } from "@/lib/engine/tasks/lock";
import { newId } from "@/lib/platform/ids";
import { runsByIds } from "@/lib/store/run-history";
import { withTask } from "@/lib/usecases/tasks/find";
import { getTask } from "@/lib/usecases/tasks/read";
import type { Context } from "@/lib/usecases/use-case";
import { defineUseCase, documentedAs, ref } from "@/lib/usecases/use-case";

function payloadFor(task: TaskDefinition, { payload, params }: Submission): unknown {
  if (!hasParameters(task)) {
    if (Object.keys(params ?? {}).length > 0) throw invalidField("params", msg("takes_no_parameters"));
    return payload;
  }
  const typed =
    params && isObject(payload ?? {}) ? { ...Object(payload), ...typedPayload(task.parameters, params) } : payload;
  return checkPayload(task.parameters, typed);
}

function timed(submission: Submission, { seed, definition }: LockedTask, now: number): TimedSubmission {
  const id = newId(now);
  const payload = payloadFor(definition, submission);
  return { ...submission, payload, id, ...timesOf(submission, { seed, spread: definition.spread }, id, now) };
}

/** `isNew` is false where the idempotency key named an earlier run. */
export const submitRun = defineUseCase({
  role: "operator",
  forTaskTokens: true,
  input: [ref, submissionSchema],
  async run({ db, actor, wake }, taskRef, submission) {
    const { id, isNew } = await withTask(db, taskRef, async (tx, task) => {
      const now = tx.now();
      const run = timed(submission, task, now);
      const [id = run.id] = await submit(tx, actor, task, "api", [run], now);
      return { id, isNew: id === run.id };
    });
    wake();
    return { run: await loadRun(db, id), isNew };
  },
});

/** All or nothing. Gives the runs in the order of the request. */
export const submitRuns = defineUseCase({
  role: "operator",
  forTaskTokens: true,
  input: [
    ref,
    documentedAs(batchSchema.extend({ runs: z.array(submissionSchema).max(LIMITS.runsPerBatch) }), batchSchema),
  ],
  async run({ db, actor, wake }, taskRef, batch) {
    const submissions = checkEach("runs", batch.runs, (run) => parse(submissionSchema, run));
    const ids = await withTask(db, taskRef, async (tx, task) => {
      const now = tx.now();
      return submit(
        tx,
        actor,
        task,
        "api",
        checkEach("runs", submissions, (submission) => timed(submission, task, now)),
        now,
      );
    });
    wake();
    return loadRuns(db, ids);
  },
});

/** Gives the run's id. One for a past time is due now, so it neither is late nor jumps the queue. */
async function queueByHand(
  { db, actor, wake }: Context,
  taskRef: string,
  input: unknown,
  retryOf?: string,
): Promise<string> {
  const submission = parse(submissionSchema, input);
  const id = await withTask(db, taskRef, async (tx, task) => {
    const now = tx.now();
    const run = timed(submission, task, now);
    await submit(tx, actor, task, "manual", [{ ...run, retryOf, runAt: Math.max(run.runAt, now) }], now);
    return run.id;
  });
  wake();
  return id;
}

/** From the console, where `payload` is JSON as it was typed. */
export const submitByHand = defineUseCase({
  role: "operator",
  input: [
    ref,
    z.object({
      payload: z.string().default(""),
      params: submissionSchema.shape.params,
      runAt: z.string().optional(),
      key: z.string().optional(),
      replace: z.boolean().optional(),
      ignoreWindows: z.boolean().optional(),
    }),
  ],
  run: (context, taskRef, { payload, ...rest }) =>
    queueByHand(context, taskRef, { payload: payload.trim() ? parseJson(payload, "payload") : undefined, ...rest }),
});

/** What the form for one run needs to know. */
export const payloadUseOf = defineUseCase({
  role: "operator",
  input: [ref],
  async run(context, taskRef): Promise<{ use: PayloadUse; parameters: Parameter[]; takesKey: boolean }> {
    const { action, parameters = [], maxConcurrentPerKey } = await getTask(context, taskRef);
    return { use: payloadUse(action), parameters, takesKey: maxConcurrentPerKey !== undefined };
  },
});

/** Queues the same work once more: for the same time, with the same payload, key and harvest, and at the priority that it was given. */
export const submitAgain = defineUseCase({
  role: "operator",
  input: [ref, z.boolean().optional()],
  async run(context, runId, ignoreWindows) {
    const [run] = await runsByIds(context.db, [runId.toUpperCase()].filter(looksLikeId));
    if (!run) throw noSuchRun(runId);
    // Its task is the workflow, which this would start with a step's payload.
    if (run.isPart) throw new Problem(409, msg("resume_the_parent", { id: run.parentId ?? "" }));
    const { taskId, payload, priority, ownPriority, scheduledFor } = run;
    const same = {
      payload,
      runAt: isoTime(scheduledFor),
      key: run.runKey ?? undefined,
      harvest: run.harvest,
      ...(ownPriority && { priority }),
    };
    return queueByHand(context, taskId, { ...same, ignoreWindows }, isFinal(run.state) ? run.id : undefined);
  },
});
