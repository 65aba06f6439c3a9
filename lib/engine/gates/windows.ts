// Windows are checked at the claim, so they cover retries, spread runs and steps.

import { LRUCache } from "lru-cache";
import { groupBy, taskIdsOf } from "@/lib/core/collections";
import { DAY } from "@/lib/core/limits";
import type { Subject, Window } from "@/lib/core/rules/openings";
import { openSpan, windowOf } from "@/lib/core/rules/openings";
import { isScheduled } from "@/lib/core/runs/run";
import type { RunEvent } from "@/lib/core/runs/transition";
import { ScheduleError } from "@/lib/core/schedule/field";
import type { TaskDefinition } from "@/lib/core/tasks/task";
import { msg } from "@/lib/core/text/message";
import type { Session } from "@/lib/db/database";
import type { LockedTasks } from "@/lib/engine/tasks/lock";
import { readTasks } from "@/lib/engine/tasks/lock";
import { windowGate } from "@/lib/store/gated-runs";
import type { DueRun } from "@/lib/store/live-runs";
import { windowsSince } from "@/lib/store/rules";
import { lineageOf, parentsByIds } from "@/lib/store/run-trees";
import { inProject, projectOf } from "@/lib/store/scope";

/** `gate` is that of the runs which this version of it holds. */
export type GateWindow = Window & { gate: string; timezone: string | undefined };

/** An occurrence that lay in a window is still skipped if it is caught up this long after that has closed. */
const WINDOW_MEMORY_MS = 7 * DAY;

const compiled = new LRUCache<string, GateWindow>({ max: 2000 });

/** Those of the session's project. */
export async function readWindows(db: Session): Promise<GateWindow[]> {
  return (await windowsSince(db, db.now() - WINDOW_MEMORY_MS)).flatMap(({ name, version, definition }) => {
    try {
      const gate = windowGate(projectOf(db), version);
      const window = compiled.get(gate) ?? { ...windowOf(name, definition), gate, timezone: definition.timezone };
      compiled.set(gate, window);
      return window;
    } catch (error) {
      // A zone that this runtime has dropped. The window's warning says so.
      if (error instanceof ScheduleError) return [];
      throw error;
    }
  });
}

export const subjectOf = ({ id, definition }: { id: string; definition: TaskDefinition }): Subject => ({
  ...{ id, name: definition.name, tags: definition.tags },
});

/** Those that cover a task's own runs. */
export const windowsOver = <One extends Window>(windows: One[], task: { id: string; definition: TaskDefinition }) =>
  windows.filter((window) => window.covers([subjectOf(task)], task.definition.queue));

/** The tasks of the runs above each of these, by its parent's id. */
async function subjectsAbove(tx: Session, runs: DueRun[]): Promise<Map<string, Subject[]>> {
  const above = new Map<string, Subject[]>();
  const parentIds = runs.flatMap(({ parentId }) => parentId ?? []);
  for (const parent of await parentsByIds(tx, parentIds)) {
    const tasks = await readTasks(tx, taskIdsOf(await lineageOf(tx, parent)));
    above.set(parent.id, [...tasks.values()].map(subjectOf));
  }
  return above;
}

/** What becomes of those of these due runs that a window holds or skips. */
export async function stoppedByWindows(tx: Session, tasks: LockedTasks, due: DueRun[]) {
  const bound = due.filter(({ hasWindows, ignoreWindows }) => hasWindows && !ignoreWindows);
  const projects = [];
  for (const [project, runs] of groupBy(bound, (run) => tasks.of(run).project))
    projects.push({ runs, windows: await readWindows(inProject(tx, project)) });

  const now = tx.now();
  const events = new Map<DueRun, RunEvent>();
  for (const { runs, windows } of projects) {
    const open = windows.filter((window) => openSpan(window, now));
    const skipping = windows.filter(({ policy }) => policy === "skip");
    const above = await subjectsAbove(tx, open.length > 0 ? runs : []);
    for (const run of runs) {
      const subjects = [subjectOf(tasks.of(run)), ...(above.get(run.parentId ?? "") ?? [])];
      const covers = (window: Window) => window.covers(subjects, run.queue);
      const skips = (window: Window) =>
        covers(window) && (openSpan(window, run.runAt) || open.some((one) => one === window));
      const skipper = run.state === "queued" && isScheduled(run.triggeredBy) && skipping.find(skips);
      const holder = open.find(covers);
      if (skipper) events.set(run, { type: "skip", reason: msg("skipped_by_window", { name: skipper.name }) });
      else if (holder) events.set(run, { type: "hold", stage: "window", reason: null, gate: { gate: holder.gate } });
    }
  }
  return { events, checkedAt: now };
}
