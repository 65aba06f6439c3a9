import { monotonicFactory } from "ulid";
import { groupBy, idsOf } from "@/lib/core/collections";
import { isHeartbeat } from "@/lib/core/heartbeats/heartbeat";
import { MINUTE } from "@/lib/core/limits";
import { graceMs, type Plan, planOccurrences, runTimeOf } from "@/lib/core/runs/catch-up";
import { LEAD_MS } from "@/lib/core/runs/transition";
import { scheduleOfTask } from "@/lib/core/schedule/timing";
import { LocalizableError, textOf } from "@/lib/core/text/error";
import type { Message } from "@/lib/core/text/message";
import { msg } from "@/lib/core/text/message";
import type { Database, Transaction } from "@/lib/db/database";
import { queuedRun } from "@/lib/engine/runs/new-run";
import { type LockedTask, lockFreeTasks } from "@/lib/engine/tasks/lock";
import { insertRows, updateRows } from "@/lib/store/batch";
import { deleteRuns } from "@/lib/store/live-runs";
import { markSeen, unseenRuns } from "@/lib/store/planned-runs";
import { tasksToPlan } from "@/lib/store/tasks";
import type { MissedRecord } from "./missed";
import { recordMissed } from "./missed";

const TASKS_PER_PASS = 250;

// These keep a transaction short even when every task has much to catch up on.
const RUNS_PER_PASS = 5000;
const WORK_PER_PASS_MS = 200;

/** Planning a little beyond the lead lets one transaction serve several occurrences of a frequent task. */
const HORIZON_MS = LEAD_MS * 1.5;

export function cursorColumns({ definition, seed }: Pick<LockedTask, "definition" | "seed">, next: number | null) {
  // A heartbeat's occurrences get pings, and no runs of ours.
  const cursorAt = isHeartbeat(definition) ? null : next;
  return { cursorAt, cursorRunAt: cursorAt === null ? null : runTimeOf(definition, seed, cursorAt), planAt: cursorAt };
}

function runsOf(task: LockedTask, plan: Plan, now: number, watching: boolean) {
  const run = (triggeredBy: "schedule" | "catch_up", occurrence: number) => {
    const runAt = runTimeOf(task.definition, task.seed, occurrence);
    const seen = triggeredBy === "catch_up" || (watching && runAt <= now);
    // Most runs are claimed long before half of their grace has passed, and so cost no write for being picked up.
    const pickUpAt = seen ? null : runAt + graceMs(task.definition) / 2;
    return { ...queuedRun(task, { id: "", triggeredBy, scheduledFor: occurrence, runAt }, now), occurrence, pickUpAt };
  };
  return [
    ...plan.caughtUp.map((time) => run("catch_up", time)),
    ...plan.scheduled.map((time) => run("schedule", time)),
  ];
}

/** Gives each run an id that sorts by its run time. */
function numbered<Run extends { id: string; runAt: number }>(runs: Run[]): Run[] {
  const idAt = monotonicFactory();
  runs.sort((a, b) => a.runAt - b.runAt);
  for (const run of runs) run.id = idAt(run.runAt);
  return runs;
}

type Options = {
  now: number;
  until: number;
  /** True for a scheduler, whose seeing a due run counts as picking it up. */
  watching: boolean;
};

/**
 * Inserts the runs of locked tasks up to `until`, settles what they missed, and moves their cursors.
 * It may stop early, and gives the tasks that still have occurrences to plan.
 */
export async function planTasks(tx: Transaction, tasks: LockedTask[], options: Options): Promise<LockedTask[]> {
  const { now, until, watching } = options;
  const unseen = groupBy(await unseenRuns(tx, idsOf(tasks), now), ({ taskId }) => taskId);
  const runs: ReturnType<typeof runsOf> = [];
  const missed: MissedRecord[] = [];
  const cursors: ({ id: string; planError: Message | null } & ReturnType<typeof cursorColumns>)[] = [];
  const staleIds: string[] = [];
  const seenIds: string[] = [];
  const unfinished: LockedTask[] = [];
  const stopAt = tx.clock.monotonic() + WORK_PER_PASS_MS;

  for (const task of tasks) {
    if (runs.length >= RUNS_PER_PASS || tx.clock.monotonic() > stopAt) {
      unfinished.push(task);
      continue;
    }
    const waiting = unseen.get(task.id) ?? [];
    const stale = new Set(waiting.filter((run) => run.runAt + graceMs(task.definition) < now));
    try {
      if (task.isUnreadable) throw new LocalizableError(msg("task_unreadable"));
      const schedule = scheduleOfTask(task) ?? { next: () => null, count: () => 0 };
      const staleTimes = [...stale].map((run) => run.scheduledFor);
      const { definition, seed, cursorAt } = task;
      const plan = planOccurrences({
        task: definition,
        seed,
        schedule,
        cursor: cursorAt,
        stale: staleTimes,
        now,
        until,
      });
      runs.push(...runsOf(task, plan, now, watching));
      if (plan.missed) {
        const reason = msg("not_picked_up", { count: plan.missed.count, policy: definition.catchUp.policy });
        missed.push({ id: "", runAt: plan.missed.from, task, missed: plan.missed, reason });
      }
      cursors.push({ id: task.id, ...cursorColumns(task, plan.cursor), planError: null });
      if (plan.cursor !== null && plan.cursor <= until) unfinished.push({ ...task, cursorAt: plan.cursor });
    } catch (error) {
      // The cursor stays, so what is passed over meanwhile is accounted for once the schedule can be read again.
      const planError = msg("not_scheduled", { cause: textOf(error) });
      cursors.push({
        id: task.id,
        cursorAt: task.cursorAt,
        cursorRunAt: null,
        planAt: now + LEAD_MS + MINUTE,
        planError,
      });
      stale.clear();
    }
    for (const run of waiting) (stale.has(run) ? staleIds : seenIds).push(run.id);
  }

  await deleteRuns(tx, staleIds);
  if (watching) await markSeen(tx, seenIds);
  // An occurrence can have a run already if the clock was set back and the schedule then edited.
  await insertRows(tx, "runs", numbered(runs), "ignore");
  await recordMissed(tx, numbered(missed));
  await updateRows(tx, "tasks", cursors);
  return unfinished;
}

/** Plans these tasks, passing over any that another process has locked. Gives the ids of those that it had. */
export const planByIds = (db: Database, ids: string[]): Promise<string[]> =>
  db.transaction(async (tx) => {
    const tasks = await lockFreeTasks(tx, ids);
    const now = tx.now();
    await planTasks(tx, [...tasks.values()], { now, until: now + HORIZON_MS, watching: true });
    return [...tasks.keys()];
  });

/** Plans the first batch of the tasks that need it, and as many behind it as were locked. */
async function planListed(db: Database, which: "due" | "waiting", by: number): Promise<string[]> {
  const planned: string[] = [];
  for (let offset = 0; ; ) {
    const ids = await tasksToPlan(db, which, by, TASKS_PER_PASS, offset);
    const had = new Set(ids.length > 0 ? await planByIds(db, ids) : []);
    const locked = ids.filter((id) => !had.has(id)).length;
    planned.push(...had);
    if (ids.length < TASKS_PER_PASS || locked === 0 || planned.length >= TASKS_PER_PASS) return planned;
    offset += locked;
  }
}

/** One batch of the tasks that need planning. `waiting` are those with a run that is long due and has not started. */
export async function plan(db: Database): Promise<{ planned: number; due: string[]; waiting: string[] }> {
  const now = db.now();
  // These go first: planning a task for the other reason would mark its runs as seen, too.
  const waiting = await planListed(db, "waiting", now);
  const due = await planListed(db, "due", now + LEAD_MS);
  return { planned: due.length + waiting.length, due, waiting };
}
