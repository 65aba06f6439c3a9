import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { childrenOf, until } from "../support/machine.js";
import { seeded } from "./rig.js";

const KILL = fc.record({
  victim: fc.constantFrom("scheduler", "spawner", "web"),
  afterMs: fc.integer({ min: 0, max: 2500 }),
});

/** `kill -9` at seeded moments. Nobody waits for the replacement, so some kills land in its start-up. */
export async function killAtRandom(rig, times) {
  const { belfry } = rig;
  const current = { web: rig.web, scheduler: rig.schedulers[0] };
  for (const { victim, afterMs } of seeded(KILL, times)) {
    await sleep(afterMs);
    if (victim === "spawner") {
      await until(() => process.kill(childrenOf(current.scheduler.pid)[0], "SIGKILL"));
    } else {
      await current[victim].stop("SIGKILL");
      current[victim] = belfry.command([victim]);
    }
  }
  await current.web.untilLogged(/Belfry is running at/);
  await rig.untilOnTime();
}
