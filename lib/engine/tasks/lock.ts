// A run changes state only while its task's row is locked. docs/architecture.md has the order of all locks.

import { LRUCache } from "lru-cache";
import { SECOND } from "@/lib/core/limits";
import type { Session, Transaction } from "@/lib/db/database";
import { isStatementTimeout } from "@/lib/db/errors";
import type { Signal } from "@/lib/engine/workflows/signals";
import type { Clock } from "@/lib/platform/clock";
import type { StoredTask } from "@/lib/store/tasks";
import { existingTaskIds, selectTasks } from "@/lib/store/tasks";
import { endReservations } from "./end-reservations";

/** `justFailed` is the run that has failed in this transaction, if one has. */
export type LockedTask = StoredTask & { justFailed?: string };

export class LockedTasks extends Map<string, LockedTask> {
  /** Those that were passed over, because another transaction has them. */
  readonly busy = new Set<string>();
  /** Set in a transaction that advances these tasks' parent runs itself. Any other stores their signals. */
  signals: Signal[] | undefined;

  constructor(tasks: LockedTask[] = []) {
    super(tasks.map((task) => [task.id, task]));
  }

  /** A run's task always exists: the row of a deleted task stays as long as its runs. */
  of(run: { taskId: string }): LockedTask {
    const task = this.get(run.taskId);
    if (!task) throw new Error(`Task ${run.taskId} is not locked.`);
    return task;
  }
}

/**
 * Call it before the transaction changes any of these tasks: an uncommitted version must not be cached. The definitions
 * in `read` are not read again.
 */
export const lockTasks = async (tx: Transaction, ids: string[], read?: LockedTask[]): Promise<LockedTasks> =>
  endReservations(tx, new LockedTasks(await selectTasks(tx, ids, "wait", read)));

/** Tasks as they were a moment ago, for working out a change before any lock is taken. */
export const readTasks = async (db: Session, ids: string[]): Promise<LockedTasks> =>
  new LockedTasks(await selectTasks(db, ids, "none"));

/** Since when this process has found each task locked at every try. */
const busySince = new LRUCache<string, number>({ max: 100, ttl: 3 * SECOND });

export const tasksLockedFor = (clock: Clock, ms: number): string[] =>
  [...busySince].filter(([, since]) => clock.monotonic() - since >= ms).map(([id]) => id);

function noteFree(found: StoredTask[]): LockedTasks {
  const tasks = new LockedTasks(found);
  for (const id of [...busySince.keys()]) if (tasks.has(id)) busySince.delete(id);
  return tasks;
}

/** Locks those of these tasks that nobody else has, and names the others in `busy`. */
export async function lockFreeTasks(tx: Transaction, ids: string[]): Promise<LockedTasks> {
  const tasks = noteFree(await selectTasks(tx, ids, "skip"));
  for (const id of await existingTaskIds(
    tx,
    ids.filter((id) => !tasks.has(id)),
  )) {
    tasks.busy.add(id);
    busySince.set(id, busySince.get(id) ?? tx.clock.monotonic());
  }
  return endReservations(tx, tasks);
}

/** Without a wait, a task that gets one submission after another would hardly ever be found free. */
const SHORT_WAIT_MS = 200;

/** After a wait has timed out there is none for this long, so that a lock which lasts costs the other tasks little. */
const NO_WAIT_FOR_MS = SECOND;
const waitsFrom = new WeakMap<Clock, number>();

/** Locks rows with a short wait, or else passes over those that are taken. */
export async function lockSoon<Result>(tx: Transaction, lock: (how: number | "skip") => Promise<Result>) {
  if (tx.clock.monotonic() >= (waitsFrom.get(tx.clock) ?? 0)) {
    try {
      return await lock(SHORT_WAIT_MS);
    } catch (error) {
      if (!isStatementTimeout(error)) throw error;
      waitsFrom.set(tx.clock, tx.clock.monotonic() + NO_WAIT_FOR_MS);
    }
  }
  return lock("skip");
}

/** For work on many tasks at once, which one of them must not hold up: `lockFreeTasks`, after a short wait. */
export const lockTasksSoon = (tx: Transaction, ids: string[]): Promise<LockedTasks> =>
  lockSoon(tx, async (how) =>
    how === "skip" ? lockFreeTasks(tx, ids) : endReservations(tx, noteFree(await selectTasks(tx, ids, how))),
  );
