import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mysql, ownInstance } from "../support/fixtures.js";
import { until } from "../support/machine.js";
import { LEASE_MS, seeded, startRig } from "./rig.js";

const CHANGES = {
  remark: (rig, task, step) => rig.edit(task, { remark: `edit ${step}` }),
  // The same seconds in other words, which makes the cursor start afresh.
  schedule: (rig, task, step) => rig.edit(task, { cron: step % 2 ? "*/1 * * * * *" : "0-59 * * * * *" }),
  priority: (rig, task, step) => rig.edit(task, { priority: step % 5 }),
  toggle: (rig, task) => rig.enable(task, !task.enabled),
  cancelNew: async (rig, task) => rig.cancel(await rig.submit(task)),
  async cancelLive(rig, task) {
    for (const run of await rig.belfry.runsOf(task, { state: ["queued", "running", "retrying"] }))
      await rig.cancel(run);
  },
};

test("edits, disables, deletes and cancels race with planning and claiming", async (context) => {
  const rig = await startRig(context, { tasks: 20, schedulers: [{}, {}] });
  const STEPS = 30;
  const step = fc.record({
    change: fc.constantFrom(...Object.keys(CHANGES)),
    offsetMs: fc.integer({ min: -60, max: 30 }),
  });
  const steps = seeded(step, STEPS * rig.tasks.length);
  // Each change lands about a whole second, when its task's run is being claimed.
  const nearSecond = (offsetMs) => sleep(1000 - ((Date.now() - offsetMs) % 1000));

  await Promise.all(
    rig.tasks.map(async (task, index) => {
      const own = steps.slice(index * STEPS, (index + 1) * STEPS);
      for (const [number, { change, offsetMs }] of own.entries()) {
        await nearSecond(offsetMs);
        await CHANGES[change](rig, task, number).catch((error) => {
          // The run ended before its cancel came.
          if (error.status !== 409) throw error;
        });
      }
      await nearSecond(own[0].offsetMs);
      if (index % 2) await rig.delete(task);
    }),
  );
  expect((await rig.check()).lost).toBe(0);
  expect(rig.overlaps()).toEqual([]);
});

test("processes that migrate at once all start, and the schema is made once", async (context) => {
  for (let round = 0; round < 3; round++) {
    const belfry = await ownInstance(context);
    const started = await Promise.all(["web", "scheduler", "scheduler", "scheduler"].map((name) => belfry.up(name)));
    const applied = await belfry.sql("SELECT migration_name AS name FROM _prisma_migrations");
    expect(new Set(applied.map(({ name }) => name)).size).toBe(applied.length);
    expect((await belfry.run(belfry.shell("echo ok"))).output).toBe("ok\n");
    await Promise.all(started.map((one) => one.stop()));
  }
});

test("a process that is killed while it migrates leaves a database that the next one completes", async (context) => {
  const belfry = await ownInstance(context);
  const first = belfry.command(["scheduler"]);
  // MySQL commits each table by itself. In SQLite, nothing can be seen until all is.
  await until(() => belfry.sql(mysql ? "SELECT 1 FROM tasks" : "SELECT 1"), { everyMs: 0 });
  await first.stop("SIGKILL");
  await Promise.all([belfry.up("web"), belfry.up("scheduler")]);
  expect((await belfry.run(belfry.shell("echo ok"))).output).toBe("ok\n");
});

test("beside applies of 20,000 tasks, timeouts still fire and no lease is lost", async (context) => {
  const rig = await startRig(context, { schedulers: [{}, {}] });
  const long = await rig.running("until test -e applied; do sleep 0.1; done");
  const limited = await rig.running("sleep 300", { timeoutSeconds: 3 });
  const action = { type: "http", url: rig.targets.quick.url };
  const end = Date.now() + 4 * LEASE_MS;
  for (let round = 0; round < 2 || Date.now() < end; round++) {
    const tasks = Array.from({ length: 20_000 }, (_, index) => ({ name: `bulk-${index}`, action, remark: `${round}` }));
    const { created, updated } = await rig.belfry.client.tasks.apply(tasks, { source: "bulk" });
    expect(created.length + updated.length).toBe(20_000);
  }
  const appliedAt = Date.now();
  await rig.running("touch applied");

  const timedOut = await rig.belfry.client.wait(limited.id);
  expect([timedOut.state, Date.parse(timedOut.finishedAt) < appliedAt]).toEqual(["timed_out", true]);
  expect((await rig.belfry.client.wait(long.id)).state).toBe("succeeded");
  expect((await rig.check()).lost).toBe(0);
});
