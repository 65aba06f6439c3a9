// A change to many tasks is worked out before its transaction, which then only checks and writes. On SQLite no run can
// start while a transaction is open.

import { batches, idsOf } from "@/lib/core/collections";
import { Problem } from "@/lib/core/input/problem";
import { msg } from "@/lib/core/text/message";
import type { Session, Transaction } from "@/lib/db/database";
import { isDuplicateKey } from "@/lib/db/errors";
import { type LockedTask, lockTasks } from "@/lib/engine/tasks/lock";
import type { Edit } from "@/lib/engine/tasks/save";
import { sumOfVersions } from "@/lib/store/tasks";

const TRIES = 3;

/** Thrown when a task or a rule was edited after the change to it was prepared. */
export class Outdated extends Error {}

/** Repeats `work`, from its first read, if someone else edited the same meanwhile. */
export async function untilCurrent<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; tries <= TRIES; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Outdated || isDuplicateKey(error))) throw error;
    }
  }
  throw new Problem(409, msg("tasks_changed"));
}

/** Locks the tasks of these edits. Their runs may have gone on since they were read, but another edit is `Outdated`. */
export async function lockEdited(tx: Transaction, edits: Edit[]): Promise<Edit[]> {
  const read = edits.map(({ task }) => task);
  const locked = await lockTasks(
    tx,
    read.map(({ id }) => id),
    read,
  );
  return edits.map((edit) => {
    const task = locked.get(edit.task.id);
    if (task?.version !== edit.task.version || task.calendarVersion !== edit.task.calendarVersion) throw new Outdated();
    return { ...edit, task };
  });
}

/** The same check with no lock, for tasks that stay as they are and should go on running. */
export async function requireAsRead(tx: Session, read: LockedTask[]): Promise<void> {
  for (const some of batches(read)) {
    if ((await sumOfVersions(tx, idsOf(some))) !== some.reduce((sum, { version }) => sum + version, 0))
      throw new Outdated();
  }
}
