// What the console shows of rules.

import { z } from "zod";
import { idsOf } from "@/lib/core/collections";
import { isoTime } from "@/lib/core/input/fields";
import type { Status } from "@/lib/core/instance/health";
import { inTurn } from "@/lib/core/rules/allot";
import { NOTICE_MS } from "@/lib/core/rules/calendar";
import type { Window } from "@/lib/core/rules/openings";
import { openSpan } from "@/lib/core/rules/openings";
import { describeTiming } from "@/lib/core/schedule/sentence";
import { dateText } from "@/lib/core/schedule/wall-time";
import { queuesNamedBy } from "@/lib/core/workflows/plan";
import type { Session } from "@/lib/db/database";
import { readHeads } from "@/lib/engine/gates/pools";
import { readWindows, subjectOf } from "@/lib/engine/gates/windows";
import { loadRuns } from "@/lib/engine/runs/read";
import { tasksNaming } from "@/lib/engine/tasks/named-rules";
import { firstWaiters, placeHolders } from "@/lib/store/gated-runs";
import { calendarsEndingBy } from "@/lib/store/rules";
import { findDefinition } from "@/lib/store/task-lists";
import { lineOf } from "@/lib/usecases/runs/line";
import { noSuchTask } from "@/lib/usecases/tasks/find";
import type { Context } from "@/lib/usecases/use-case";
import { defineUseCase, ref, translatorOf } from "@/lib/usecases/use-case";
import { loadRule, loadRules } from "./read";

const LISTED = 50;

const openAmong = (windows: Window[], now: number): Status["openWindows"] =>
  windows.flatMap((window) => {
    const span = openSpan(window, now);
    return span
      ? { name: window.name, policy: window.policy, closesAt: span.to < Infinity ? isoTime(span.to) : null }
      : [];
  });

/** For the banners. Outside a project there is none. */
export async function readRuleStatus(db: Session): Promise<Pick<Status, "openWindows" | "endingCalendars">> {
  const [windows, calendars] = db.scope
    ? await Promise.all([readWindows(db), calendarsEndingBy(db, db.now() + NOTICE_MS)])
    : [[], []];
  return {
    openWindows: openAmong(windows, db.now()),
    endingCalendars: calendars.map(({ name, endsAt }) => ({ name, knownUntil: dateText(endsAt) })),
  };
}

/** Those that would hold a run of this task, or of its own steps, now. */
export const openWindowsOver = defineUseCase({
  role: "operator",
  input: [ref],
  async run({ db }, taskRef) {
    const task = await findDefinition(db, taskRef);
    if (!task) throw noSuchTask(taskRef);
    const covers = (window: Window) =>
      queuesNamedBy(task.definition).some(([, queue]) => window.covers([subjectOf(task)], queue));
    return openAmong((await readWindows(db)).filter(covers), db.now());
  },
});

export const viewRules = defineUseCase({
  role: "viewer",
  async run(context) {
    const [calendars, windows, pools] = await Promise.all([
      loadRules(context, "calendar"),
      loadRules(context, "window"),
      loadRules(context, "pool"),
    ]);
    const sentenceOf = ({ name, cron, timezone = "UTC" }: (typeof windows)[number]) =>
      cron ? describeTiming({ cron, timezone, seed: name, anchorAt: 0 }, context.locale) : null;
    return {
      calendars,
      windows: windows.map((window) => ({ ...window, sentence: sentenceOf(window) })),
      pools,
      timezone: context.settings.timezone,
    };
  },
});

export type RulesView = Awaited<ReturnType<typeof viewRules>>;

async function usersOf({ db }: Context, kind: "calendar" | "pool", name: string) {
  const tasks = await tasksNaming(db, kind, name);
  return { total: tasks.length, tasks: tasks.slice(0, LISTED).map(({ id, name }) => ({ id, name })) };
}

export type RuleUsers = Awaited<ReturnType<typeof usersOf>>;

export const viewCalendar = defineUseCase({
  role: "viewer",
  input: [ref, z.object({ year: z.coerce.number().int().min(1970).max(2999).optional() })],
  run: async (context, name, { year = new Date(context.db.now()).getUTCFullYear() }) => ({
    calendar: await loadRule(context, "calendar", name),
    users: await usersOf(context, "calendar", name),
    year,
  }),
});

/** Who has its places, and who is next. */
export const viewPool = defineUseCase({
  role: "viewer",
  input: [ref],
  async run(context, name) {
    const { db } = context;
    const pool = await loadRule(context, "pool", name);
    const lines = (await readHeads(db)).filter(({ pools }) => pools.includes(name));
    const waiters = await firstWaiters(
      db,
      lines.map(({ gate }) => [gate, LISTED]),
    );
    const linesOf = async (ids: string[]) =>
      (await loadRuns(db, ids, translatorOf(context), { steps: false })).map(lineOf);
    return {
      pool,
      holders: await linesOf(await placeHolders(db, name, LISTED)),
      waiters: await linesOf(idsOf(waiters.sort(inTurn).slice(0, LISTED))),
      users: await usersOf(context, "pool", name),
    };
  },
});

export type PoolView = Awaited<ReturnType<typeof viewPool>>;
export type CalendarView = Awaited<ReturnType<typeof viewCalendar>>;
