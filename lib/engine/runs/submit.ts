import { isDeepStrictEqual } from "node:util";
import type { AuditAction } from "@/lib/core/access/audit";
import { changesBetween } from "@/lib/core/access/audit";
import type { Actor } from "@/lib/core/access/roles";
import { idsOf } from "@/lib/core/collections";
import { isHeartbeat } from "@/lib/core/heartbeats/heartbeat";
import { Problem } from "@/lib/core/input/problem";
import { DAY } from "@/lib/core/limits";
import { defaultPayload, needsValue } from "@/lib/core/parameters/parameter";
import type { Trigger } from "@/lib/core/runs/run";
import type { Submission } from "@/lib/core/runs/submission";
import type { TaskDefinition } from "@/lib/core/tasks/task";
import { msg } from "@/lib/core/text/message";
import type { Session, Transaction } from "@/lib/db/database";
import { keyColumns, passTurns, takesTurns } from "@/lib/engine/gates/keys";
import { type LockedTask, LockedTasks } from "@/lib/engine/tasks/lock";
import { digestOf } from "@/lib/platform/crypto/digest";
import { newId } from "@/lib/platform/ids";
import { audit } from "@/lib/store/audit";
import { insertRows, updateRows } from "@/lib/store/batch";
import { runsOfKeys } from "@/lib/store/harvests";
import type { NewRow } from "@/lib/store/tables";
import { unstartedInTurns } from "@/lib/store/turns";
import { applyEvents } from "./apply-events";
import { queuedRun } from "./new-run";

const KEY_LIFETIME_MS = 7 * DAY;

export type TimedSubmission = Submission & { id: string; scheduledFor: number; runAt: number; retryOf?: string };

const samePayload = (a: string | null, b: string | null) =>
  a === b || isDeepStrictEqual(JSON.parse(a ?? "null"), JSON.parse(b ?? "null"));

/** `newIds` are in the order of their submission. */
async function replaceEarlier(tx: Transaction, tasks: LockedTasks, replacing: Map<string, string>, newIds: string[]) {
  if (replacing.size === 0) return;
  const places = new Map(newIds.map((id, place) => [id, place]));
  const placeOf = (id = "") => places.get(id) ?? -1;
  const waiting = await unstartedInTurns(tx, [...replacing.keys()]);
  const replaced = waiting.filter(({ id, turn }) => placeOf(id) < placeOf(replacing.get(turn)));
  await applyEvents(
    tx,
    tasks,
    replaced.map((run) => [run, { type: "cancel", reason: msg("replaced_by_key") }]),
  );
}

const keyDigest = (taskId: string, key: string) => digestOf(taskId + key);

/** The run that an idempotency key was used for, if it was. */
export const runOfKey = async (db: Session, taskId: string, key: string): Promise<string | undefined> =>
  (await runsOfKeys(db, [keyDigest(taskId, key)], db.now()))[0]?.runId;

function refuseHeartbeat(task: TaskDefinition): void {
  if (isHeartbeat(task)) throw new Problem(409, msg("heartbeat_runs_nothing", { name: task.name }));
}

/**
 * Queues runs of a locked task, whose lock also makes an idempotency key safe from races.
 * Gives a run's id for each submission: its own, or the earlier run's where its key was used before.
 */
export async function submit(
  tx: Transaction,
  actor: Actor,
  task: LockedTask,
  triggeredBy: Trigger,
  submissions: TimedSubmission[],
  now: number,
  auditAs: AuditAction = "run.submit",
): Promise<string[]> {
  refuseHeartbeat(task.definition);
  const digests = submissions.map(({ idempotencyKey }) => idempotencyKey && keyDigest(task.id, idempotencyKey));
  const known = await runsOfKeys(
    tx,
    digests.filter((digest) => digest !== undefined),
    now,
  );
  const earlier = new Map(known.map(({ digest, ...run }) => [digest, run]));
  const runs: (NewRow<"runs"> & { turn: string | null })[] = [];
  const keys = [];
  const ids: string[] = [];
  const tasks = new LockedTasks([task]);
  // For each turn, the last run that replaces those before it.
  const replacing = new Map<string, string>();

  for (const [index, submission] of submissions.entries()) {
    const { id, scheduledFor, runAt, priority, harvest, idempotencyKey, key, ignoreWindows = false } = submission;
    const payload = submission.payload == null ? defaultPayload(task.definition) : JSON.stringify(submission.payload);
    const digest = digests[index];
    const first = digest ? earlier.get(digest) : undefined;
    if (first && !samePayload(first.payload, payload)) {
      throw new Problem(409, `The idempotency key "${idempotencyKey}" was already used with another payload.`);
    }
    ids.push(first?.runId ?? id);
    if (first) continue;

    const run = queuedRun(task, { id, triggeredBy, scheduledFor, runAt }, now);
    const keyed = keyColumns(task.id, key, runAt);
    if (keyed.turn && submission.replace) replacing.set(keyed.turn, id);
    runs.push({
      ...{ ...run, ...keyed, ignoreWindows },
      // `passTurns` lets the first of each key go on.
      ...(takesTurns(tasks, { ...run, ...keyed }) && { stage: "key" as const, readyAt: null }),
      priority: priority ?? run.priority,
      ownPriority: priority !== undefined,
      payload,
      harvest,
      queuedBy: actor,
      retryOf: submission.retryOf,
    });
    if (digest) {
      earlier.set(digest, { runId: id, payload });
      keys.push({ digest, runId: id, expiresAt: now + KEY_LIFETIME_MS });
    }
  }

  await insertRows(tx, "runs", runs);
  const retried = runs.flatMap(({ id, retryOf }) => (retryOf ? { id: retryOf, retriedAs: id } : []));
  await updateRows(tx, "runs", retried);
  await insertRows(tx, "idempotency_keys", keys, "replace");
  await replaceEarlier(tx, tasks, replacing, idsOf(runs));
  await passTurns(tx, tasks, runs);
  const [first] = runs;
  if (first) {
    await audit(tx, actor, {
      action: triggeredBy === "backfill" ? "run.backfill" : auditAs,
      ...{ subject: task.definition.name, taskId: task.id },
      changes: runs.some((run) => run.ignoreWindows) ? changesBetween({}, { ignoreWindows: true }) : undefined,
      ...(runs.length === 1 ? { runId: first.id } : { count: runs.length }),
    });
  }
  return ids;
}

/** For runs that are given no payload. */
function refuseWithoutValues({ name, parameters = [] }: TaskDefinition): void {
  const needed = parameters.find(needsValue);
  if (needed) throw new Problem(422, msg("needs_parameter", { name, parameter: needed.name }));
}

/** Queues one run of each of these locked tasks, for now. */
export async function submitEach(tx: Session, actor: Actor, tasks: LockedTask[]): Promise<void> {
  const now = tx.now();
  for (const { definition } of tasks) {
    refuseHeartbeat(definition);
    refuseWithoutValues(definition);
  }
  const made = tasks.map((task) => ({ task, id: newId(now) }));
  await insertRows(
    tx,
    "runs",
    made.map(({ task, id }) => ({
      ...queuedRun(task, { id, triggeredBy: "manual", scheduledFor: now, runAt: now }, now),
      queuedBy: actor,
    })),
  );
  await audit(
    tx,
    actor,
    made.map(({ task, id }) => ({
      action: "run.submit",
      subject: task.definition.name,
      taskId: task.id,
      runId: id,
    })),
  );
}
