import { idsOf } from "@/lib/core/collections";
import type { Transaction } from "@/lib/db/database";
import type { RunAndEvent } from "@/lib/engine/runs/apply-events";
import { applyEvents } from "@/lib/engine/runs/apply-events";
import { liveRunsAmong } from "@/lib/store/live-runs";
import { marksOf, setReservation } from "@/lib/store/reservations";
import type { LockedTasks } from "./lock";

/**
 * Follows every lock on tasks, so that no other code meets a reservation. A reserved run that has a start mark becomes
 * `running`, and one that has none is free again.
 */
export async function endReservations(tx: Transaction, tasks: LockedTasks): Promise<LockedTasks> {
  const reserved = [...tasks.values()].filter(({ reservation }) => reservation !== null);
  if (reserved.length === 0) return tasks;
  const marks = await marksOf(
    tx,
    reserved.flatMap(({ reservation }) => reservation ?? []),
  );
  const started = new Map(
    marks.flatMap((mark) =>
      mark.runs.flatMap(([taskId, runId]) =>
        tasks.get(taskId)?.reservation === mark.reservation ? [[runId, mark] as const] : [],
      ),
    ),
  );
  const events = (await liveRunsAmong(tx, [...started.keys()])).flatMap((run): RunAndEvent[] => {
    const mark = started.get(run.id);
    const taskVersion = tasks.of(run).version;
    return mark ? [[run, { type: "start", executor: mark.executor, at: mark.startedAt, taskVersion }]] : [];
  });
  await applyEvents(tx, tasks, events);
  await setReservation(tx, idsOf(reserved), null);
  return tasks;
}
