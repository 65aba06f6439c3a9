import { describe, expect, test } from "vitest";
import { ownBelfry } from "../support/fixtures.js";
import { until, untilTime } from "../support/machine.js";

const WEEK = 7 * 86_400_000;

/** The seconds that a task's history speaks of, each as often as it does so. */
const accounted = (runs) =>
  runs
    .flatMap(({ missed, scheduledFor }) => {
      if (!missed) return Date.parse(scheduledFor);
      expect(Date.parse(missed.to) - Date.parse(missed.from)).toBe((missed.count - 1) * 1000);
      return Array.from({ length: missed.count }, (_, index) => Date.parse(missed.from) + index * 1000);
    })
    .sort((a, b) => a - b);

function expectEverySecondOnce(runs, first) {
  const seconds = accounted(runs);
  expect(seconds.findIndex((time, index) => time !== first + index * 1000)).toBe(-1);
  return seconds.length;
}

const withTrigger = (runs, wanted) => runs.filter(({ trigger }) => trigger === wanted);

const policies = (belfry, cron) =>
  Promise.all(
    [{ policy: "skip" }, { policy: "latest" }, { policy: "all", limit: 5 }, { policy: "all" }].map((catchUp) =>
      belfry.shell("true", { cron, maxConcurrent: null, catchUp: { ...catchUp, graceSeconds: 3 } }),
    ),
  );

async function untilPast(belfry, tasks, time) {
  const isPast = (runs) => runs.some((run) => Date.parse(run.scheduledFor) > time && run.state === "succeeded");
  return until(async () => {
    const histories = await Promise.all(tasks.map((task) => belfry.runsOf(task)));
    return histories.every(isPast) && histories;
  });
}

describe.concurrent("after an outage", () => {
  test.for(["SIGTERM", "SIGKILL"])(
    "by %s, every occurrence is accounted for under each policy",
    async (signal, context) => {
      const belfry = await ownBelfry(context);
      const tasks = await policies(belfry, "* * * * * *");
      await untilPast(belfry, tasks, Date.now());
      await belfry.scheduler.stop(signal);
      // Longer than the planner looks ahead, so that planned and unplanned occurrences are both missed.
      await untilTime(Date.now() + 20_000);
      await belfry.up("scheduler");
      const histories = await untilPast(belfry, tasks, Date.now() + 1000);

      for (const [index, runs] of histories.entries()) {
        const first = Math.floor(Date.parse(tasks[index].createdAt) / 1000 + 1) * 1000;
        expect(expectEverySecondOnce(runs, first)).toBeGreaterThan(20);
      }
      const [skip, latest, five, all] = histories;
      const missed = (runs) => runs.filter(({ state }) => state === "missed");
      expect([skip, latest, five, all].map((runs) => missed(runs).length > 0)).toEqual([true, true, true, false]);
      // Under `latest`, a newer occurrence was still within its grace.
      expect([skip, latest].map((runs) => withTrigger(runs, "catch_up").length)).toEqual([0, 0]);
      expect(withTrigger(five, "catch_up").length).toBeGreaterThanOrEqual(5);
      expect(withTrigger(five, "catch_up")[0].scheduledFor > missed(five)[0].missed.to).toBe(true);
    },
  );

  test("of a week, an every-second task is settled in one record, and a daily one runs its latest", async (context) => {
    const belfry = await ownBelfry(context);
    await belfry.scheduler.stop();
    const tasks = await policies(belfry, "* * * * * *");
    const daily = await belfry.shell("true", { cron: `0 ${(new Date().getUTCHours() + 12) % 24} * * *` });
    await belfry.sql("UPDATE tasks SET cursorAt = cursorAt - ?, planAt = planAt - ?", [WEEK, WEEK]);
    await belfry.up("scheduler");

    const histories = await untilPast(belfry, tasks, Date.now());
    for (const [index, runs] of histories.entries()) {
      expect(expectEverySecondOnce(runs, Date.parse(tasks[index].nextRunAt) - WEEK)).toBeGreaterThan(604_800);
    }
    const latest = new Date(Date.parse(daily.nextRunAt) - 86_400_000).toISOString();
    expect(await belfry.runsOf(daily)).toMatchObject([
      { state: "missed", missed: { count: 6 }, reason: expect.stringContaining("6 occurrences") },
      { trigger: "catch_up", scheduledFor: latest },
    ]);
  });

  test("a pending retry still happens, and @every has not moved", async (context) => {
    const belfry = await ownBelfry(context);
    const every = await belfry.shell("true", { cron: "@every 10m" });
    const task = await belfry.shell("test $BELFRY_ATTEMPT = 2", { retries: 1, retryIntervalSeconds: 4 });
    const waiting = await belfry.untilState(await belfry.client.submit(task.id), "retrying");
    await belfry.client.tasks.update(every.id, { remark: "edited" });
    await belfry.scheduler.stop("SIGKILL");
    await belfry.up("scheduler");
    const ended = await belfry.client.wait(waiting.id);
    expect([ended.state, ended.attempts[1].startedAt >= waiting.nextAttemptAt]).toEqual(["succeeded", true]);
    expect((await belfry.client.tasks.get(every.id)).nextRunAt).toBe(every.nextRunAt);
  });

  test("a step of the clock, forward and then back, doubles nothing", async (context) => {
    const belfry = await ownBelfry(context);
    const tasks = await policies(belfry, "* * * * * *");
    await untilPast(belfry, tasks, Date.now());
    await belfry.scheduler.stop();
    const shift = "const now = Date.now; Date.now = () => now() + 8000;";
    const ahead = await belfry.up("scheduler", { nodeArgs: ["--import", `data:text/javascript,${shift}`] });
    await untilTime(Date.now() + 2000);
    await ahead.stop();
    await belfry.up("scheduler");
    const histories = await untilPast(belfry, tasks, Date.now() + 9000);
    for (const [index, runs] of histories.entries()) {
      expectEverySecondOnce(runs, Math.floor(Date.parse(tasks[index].createdAt) / 1000 + 1) * 1000);
      expect(runs.filter(({ attempts }) => attempts.length > 1)).toEqual([]);
    }
  });
});
