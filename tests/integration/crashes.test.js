// The short part of the fault suite. `npm run test:faults` has the rest.
import { expect, test } from "vitest";
import { killAtRandom } from "../faults/kills.js";
import { startRig } from "../faults/rig.js";

test("the promises survive kills of the scheduler, the spawner and the web", { timeout: 240_000 }, async (context) => {
  const rig = await startRig(context, { tasks: 10 });
  await killAtRandom(rig, 8);
  expect((await rig.check()).lost).toBeGreaterThan(0);
  expect(rig.overlaps()).toEqual([]);
});
