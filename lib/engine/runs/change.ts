import { foldCase } from "@/lib/core/tasks/task";
import type { Database, Transaction } from "@/lib/db/database";
import type { LockedTasks } from "@/lib/engine/tasks/lock";
import { lockTasks, lockTasksSoon } from "@/lib/engine/tasks/lock";
import { pauseFailing } from "@/lib/engine/tasks/pause";
import { advanceParents } from "@/lib/engine/workflows/advance";
import type { Signal } from "@/lib/engine/workflows/signals";
import type { LiveRun } from "@/lib/store/live-runs";
import type { RunAndEvent } from "./apply-events";
import { applyEvents } from "./apply-events";

export type Change = {
  tx: Transaction;
  tasks: LockedTasks;
  /** Gives the runs that their event applied to. */
  apply(events: Iterable<RunAndEvent>): Promise<LiveRun[]>;
  /** For parent runs of the locked tasks. */
  signal(signals: Signal[]): void;
};

type Options = { lock?(tx: Transaction, ids: string[]): Promise<LockedTasks>; turn?: string };

/** For a change to one task's runs, which waits for its lock with no other lock held. */
export const waitingFor = (taskId: string): Options => ({ lock: lockTasks, turn: foldCase(taskId) });

/**
 * The transaction in which runs change state. It locks their tasks, and lets `work` read runs and apply events to them.
 * All that follows from those is written before the commit. By default, a task that stays locked is passed over.
 */
export const changeRuns = <Result>(
  db: Database,
  taskIds: string[],
  work: (change: Change) => Promise<Result>,
  { lock = lockTasksSoon, turn }: Options = {},
): Promise<Result> =>
  db.transaction(
    async (tx) => {
      const tasks = await lock(tx, taskIds);
      const signals: Signal[] = [];
      tasks.signals = signals;
      const result = await work({
        ...{ tx, tasks },
        apply: (events) => applyEvents(tx, tasks, events),
        signal: (more) => void signals.push(...more),
      });
      await advanceParents(tx, tasks);
      tasks.signals = undefined;
      await pauseFailing(tx, tasks);
      return result;
    },
    { turn, sqlOnly: true },
  );
