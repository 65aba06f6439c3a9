import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { wholeSecondIn } from "../support/belfry.js";
import { mysql } from "../support/fixtures.js";
import { isAlive, until, untilTime } from "../support/machine.js";
import { LEASE_MS, startRig } from "./rig.js";

const pidOf = (executor) => Number(executor.split(":").at(-2));

test("three schedulers and 100 tasks due every second: one run for each occurrence", async (context) => {
  const rig = await startRig(context, { tasks: 100, schedulers: [{}, {}, {}] });
  await sleep(20_000);
  expect((await rig.check()).lost).toBe(0);
  expect(await rig.belfry.sql("SELECT DISTINCT executor FROM attempts")).toHaveLength(3);
  expect(rig.overlaps()).toEqual([]);
});

test("a scheduler that is frozen past its lease, and then let go, changes nothing that was decided", async (context) => {
  const rig = await startRig(context, { schedulers: [{}, {}, {}] });
  const { client } = rig.belfry;
  const run = await rig.running("test $BELFRY_ATTEMPT = 2 || sleep 300", { retries: 1, retryIntervalSeconds: 0 });
  const { executor } = (await client.runs.get(run.id)).attempts[0];
  const frozen = rig.schedulers.find(({ pid }) => pid === pidOf(executor));

  // On SQLite, a process that freezes inside a transaction stops all others until it wakes. This one is outside.
  const isWritable = () => rig.belfry.sql("UPDATE instance SET paused = paused", [], { timeout: 200 });
  await until(async () => {
    frozen.signal("SIGCONT");
    await sleep(50);
    frozen.signal("SIGSTOP");
    return isWritable();
  });
  const ended = await client.wait(run.id, { timeoutSeconds: 60 });
  expect(ended.attempts.map(({ state }) => state)).toEqual(["lost", "succeeded"]);
  frozen.signal("SIGCONT");

  await until(() => !isAlive(run.pid));
  await until(async () => (await client.runs.get(run.id)).attempts[0].lateOutcome === "cancelled");
  expect((await client.runs.get(run.id)).state).toBe("succeeded");
  await rig.check();
});

test("a scheduler that freezes at any moment, inside a transaction too, costs the others no lease", async (context) => {
  const rig = await startRig(context, { tasks: 50, schedulers: [{}, {}, {}] });
  const [scheduler] = rig.schedulers;
  // The last is longer than MySQL lets an idle transaction live.
  for (const [index, ms] of [LEASE_MS / 2, 2 * LEASE_MS, 2 * LEASE_MS, 4 * LEASE_MS].entries()) {
    // Just after a whole second, they are claiming.
    await untilTime(wholeSecondIn(0) + 5 * (index + 1));
    scheduler.signal("SIGSTOP");
    await sleep(ms);
    scheduler.signal("SIGCONT");
  }
  await rig.untilOnTime();
  await rig.check();
  const losers = await rig.belfry.sql("SELECT DISTINCT executor FROM attempts WHERE state = 'lost'");
  expect(losers.filter(({ executor }) => pidOf(executor) !== scheduler.pid)).toEqual([]);
  expect(scheduler.isRunning()).toBe(true);
});

const withClock = (ms) => ({
  nodeArgs: ["--import", `data:text/javascript,const now = Date.now; Date.now = () => now() + ${ms};`],
});

// The schedulers of one SQLite file are on one host.
test.runIf(mysql)(
  "schedulers whose clocks differ by minutes start nothing early, and lose no lease",
  async (context) => {
    const rig = await startRig(context, {
      web: withClock(-45_000),
      schedulers: [{}, withClock(120_000), withClock(-300_000)],
    });
    const long = await rig.running("sleep 12");
    expect((await rig.belfry.client.wait(long.id)).state).toBe("succeeded");
    expect((await rig.check()).lost).toBe(0);
    expect(await rig.belfry.sql("SELECT DISTINCT executor FROM attempts")).toHaveLength(3);
    expect(rig.arrivals().filter(({ at, scheduledFor }) => at < scheduledFor - 200)).toEqual([]);
  },
);
