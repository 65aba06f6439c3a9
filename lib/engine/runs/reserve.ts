// A burst's claims, made ahead of their time. docs/architecture.md has the whole story.

import { setImmediate as nextTurn } from "node:timers/promises";
import { ulid } from "ulid";
import { groupBy, idsOf, taskIdsOf } from "@/lib/core/collections";
import { SECOND } from "@/lib/core/limits";
import { hasParameters } from "@/lib/core/parameters/parameter";
import { graceMs } from "@/lib/core/runs/catch-up";
import { poolsOf, runKindOf } from "@/lib/core/runs/needs";
import { LEAD_MS } from "@/lib/core/runs/transition";
import type { Grant } from "@/lib/core/runs/work";
import type { Database } from "@/lib/db/database";
import type { LockedTask } from "@/lib/engine/tasks/lock";
import { lockFreeTasks } from "@/lib/engine/tasks/lock";
import { insertRows, updateRows } from "@/lib/store/batch";
import { claimableRuns, loneQueuedIds } from "@/lib/store/live-runs";
import { findDue } from "@/lib/store/queues";
import { deleteMark, lockReserved, marksUntil, setReservation } from "@/lib/store/reservations";
import { unalignedTasks } from "@/lib/store/tasks";
import type { Claimed, ClaimRequest } from "./claim";
import { RUNS_PER_KIND } from "./claim";
import { grantsOf } from "./grants";
import { withSecrets } from "./secrets";

/** How long past its time a reservation is used. What is left then is claimed as usual, with all that lateness calls for. */
export const RESERVED_FOR_MS = 10 * SECOND;

/** How long a run that has started may still be stored as `queued`. */
export const SETTLE_AFTER_MS = SECOND;

/** Runs with the same time and priority, whose tasks carry its id. */
export type Reservation = { id: string; dueAt: number; priority: number; grants: Grant[] };

/** Reserved grants wait in memory. */
const LONGEST_ACTION = 2000;

/** Whether a claim would start its run with no question to ask, and the planner will leave it alone until then. */
const isPlain = ({ definition, isUnreadable, cursorAt }: LockedTask, now: number) =>
  !isUnreadable &&
  runKindOf(definition) === "http" &&
  JSON.stringify(definition.action).length <= LONGEST_ACTION &&
  poolsOf(definition).length === 0 &&
  !hasParameters(definition) &&
  graceMs(definition) > 2 * RESERVED_FOR_MS &&
  (cursorAt ?? Infinity) > now + 3 * LEAD_MS;

/** Reserves the coming occurrence of each of these tasks that has no other live run. The runs stay as they are. */
export const reserve = (db: Database, taskIds: string[], queues: string[]): Promise<Reservation[]> =>
  db.transaction(
    async (tx) => {
      const tasks = await lockFreeTasks(tx, taskIds);
      const now = tx.now();
      const revising = new Set(idsOf(await unalignedTasks(tx)));
      const plain = [...tasks.values()].filter((task) => isPlain(task, now) && !revising.has(task.id));
      const coming = await claimableRuns(tx, await loneQueuedIds(tx, idsOf(plain)), queues, now + 1.5 * LEAD_MS);
      // Runs that are spread out make no burst.
      const runs = coming.filter(
        (run) => run.triggeredBy === "schedule" && run.dueAt === run.scheduledFor && run.dueAt > now && !run.hasWindows,
      );
      const reservations: Reservation[] = [];
      for (const alike of groupBy(runs, ({ dueAt, priority }) => `${dueAt} ${priority}`).values()) {
        const { dueAt = 0, priority = 0 } = alike[0] ?? {};
        const id = ulid();
        await setReservation(tx, taskIdsOf(alike), id);
        reservations.push({ id, dueAt, priority, grants: await grantsOf(tx, alike, (run) => tasks.of(run)) });
      }
      return reservations;
    },
    { sqlOnly: true },
  );

/** How many of the due runs that an executor has room for come before a reservation's. */
export async function countAhead(db: Database, request: ClaimRequest, { priority, dueAt }: Reservation) {
  const among = async (limit: number) =>
    (await findDue(db, request, "http", limit)).filter((run) => (run.priority - priority || run.dueAt - dueAt) < 0)
      .length;
  // Usually there is none, which the first tells.
  return (await among(1)) && among(Math.min(request.slots.http ?? 0, RUNS_PER_KIND));
}

/** Commits one mark for those of a reservation's runs that are still reserved. Ask only once for each run. */
export const startReserved = (
  db: Database,
  { executor, secretKey }: Pick<ClaimRequest, "executor" | "secretKey">,
  { id, dueAt, grants }: Reservation,
): Promise<Pick<Claimed, "grants" | "leasedAt">> =>
  db.transaction(
    async (tx) => {
      const projects = new Map((await lockReserved(tx, id, taskIdsOf(grants))).map((task) => [task.id, task.project]));
      // This process may have been frozen, or the clock set, since it last looked.
      const isOnTime = dueAt <= tx.now() && tx.now() < dueAt + RESERVED_FOR_MS;
      const started = grants.filter(({ taskId }) => isOnTime && projects.has(taskId));
      const runs = started.map(({ taskId, runId }): [string, string] => [taskId, runId]);
      if (runs.length > 0)
        await insertRows(tx, "start_marks", [{ id: ulid(), reservation: id, executor, startedAt: tx.now(), runs }]);
      return {
        grants: await withSecrets(tx, secretKey, started, ({ taskId }) => projects.get(taskId) ?? ""),
        leasedAt: tx.clock.monotonic(),
      };
    },
    { sqlOnly: true },
  );

/** Stores the runs of the marks up to this time as `running`, by locking their tasks. A mark keeps those that are busy. */
export async function settleMarks(db: Database, until = Number.MAX_SAFE_INTEGER): Promise<void> {
  for (const { id, runs } of await marksUntil(db, until)) {
    await db.transaction(
      async (tx) => {
        const { busy } = await lockFreeTasks(
          tx,
          runs.map(([taskId]) => taskId),
        );
        const left = runs.filter(([taskId]) => busy.has(taskId));
        await (left.length > 0 ? updateRows(tx, "start_marks", [{ id, runs: left }]) : deleteMark(tx, id));
      },
      { sqlOnly: true },
    );
    // SQLite's driver never yields.
    await nextTurn();
  }
}
