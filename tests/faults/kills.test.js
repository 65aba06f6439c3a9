import { expect, test } from "vitest";
import { isAlive, until } from "../support/machine.js";
import { killAtRandom } from "./kills.js";
import { LEASE_MS, startRig } from "./rig.js";

test("the promises survive 100 kills of the scheduler, the spawner and the web", async (context) => {
  const rig = await startRig(context, { tasks: 50 });
  await killAtRandom(rig, 100);
  expect((await rig.check()).lost).toBeGreaterThan(0);
  expect(rig.overlaps()).toEqual([]);
});

test("a kill during a no-overlap task: lost within two leases, no orphan, and the schedule goes on", async (context) => {
  const rig = await startRig(context, { tasks: 1, schedulers: [{}] });
  const task = await rig.shell("test -e once || { touch once; sleep 300; }");
  await rig.enable(task);
  const { runId, pid } = await until(() => rig.arrivals().find((arrival) => arrival.pid));
  await rig.belfry.up("scheduler");
  await rig.schedulers[0].stop("SIGKILL");
  const killedAt = Date.now();

  const lost = await rig.belfry.untilState({ id: runId }, "lost");
  expect(Date.parse(lost.finishedAt) - killedAt).toBeLessThan(2 * LEASE_MS);
  expect(isAlive(pid)).toBe(false);
  await until(async () => (await rig.belfry.runsOf(task, { state: "succeeded" })).length > 1);
  await rig.check();
  expect(rig.overlaps()).toEqual([]);
});
