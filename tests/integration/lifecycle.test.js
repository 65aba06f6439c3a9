import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ownBelfry, ownInstance, sharedHttp } from "../support/fixtures.js";
import { childrenOf, isAlive, until, untilTime } from "../support/machine.js";

const hooks = await sharedHttp();
const health = async ({ url }, path = "") => {
  const response = await fetch(`${url}/api/health${path}`);
  return { code: response.status, ...(await response.json()) };
};

async function runningShell(belfry, command, options) {
  const queued = await belfry.client.submit((await belfry.shell(`echo $$; ${command}`, options)).id);
  return { ...queued, pid: Number.parseInt(await until(() => belfry.output(queued)), 10) };
}

describe.concurrent("`belfry start`", () => {
  test("restarts a child that dies, and takes its children with it", async (context) => {
    const belfry = await ownInstance(context);
    const supervisor = await belfry.up("start");
    const first = childrenOf(supervisor.pid);
    expect(first).toHaveLength(2);
    for (const pid of first) process.kill(pid, "SIGKILL");
    await until(async () => !first.some(isAlive) && (await health(belfry)).code === 200);
    expect((await belfry.run(belfry.shell("echo again"))).output).toBe("again\n");

    const second = childrenOf(supervisor.pid);
    await supervisor.stop("SIGKILL");
    await until(() => !second.some(isAlive));
  });

  test("on SIGTERM claims no more, lets work drain, and records what it had to end", async (context) => {
    const belfry = await ownInstance(context, { BELFRY_DRAIN_SECONDS: "5" });
    const supervisor = await belfry.up("start");
    const hook = hooks.on();
    const long = await runningShell(belfry, "sleep 300", { notify: { webhooks: [hook.url] } });
    const short = await runningShell(belfry, "until test -e go; do sleep 0.1; done");
    const idle = await belfry.shell("true");
    supervisor.signal("SIGTERM");
    await supervisor.untilLogged(/Waiting for running work/);
    const late = await belfry.client.submit(idle.id);
    writeFileSync(`${belfry.folder}/go`, "");
    expect((await supervisor.ended).code).toBe(0);

    await belfry.up("web");
    const [longRun, shortRun, lateRun] = await Promise.all(
      [long, short, late].map(({ id }) => belfry.client.runs.get(id)),
    );
    expect(longRun).toMatchObject({ state: "lost", reason: expect.stringContaining("shut down") });
    expect([shortRun.state, isAlive(long.pid), hook.bodies().length]).toEqual(["succeeded", false, 1]);
    expect(lateRun).toMatchObject({ state: "queued", reason: "Waiting: no scheduler is taking work." });
    expect(await health(belfry)).toMatchObject({ code: 503, detail: "No scheduler is alive." });
    expect((await health(belfry, "/live")).code).toBe(200);
  });

  test("ends its work at a second signal", async (context) => {
    const belfry = await ownInstance(context, { BELFRY_DRAIN_SECONDS: "0" });
    const supervisor = await belfry.up("start");
    const { pid } = await runningShell(belfry, "sleep 300");
    supervisor.signal("SIGINT");
    await untilTime(Date.now() + 1500);
    expect(isAlive(pid)).toBe(true);
    expect([await supervisor.stop("SIGINT"), isAlive(pid)]).toEqual([0, false]);
  });

  test("with --paused runs and sends nothing until resumed", async (context) => {
    const belfry = await ownBelfry(context);
    const hook = hooks.on((response) => response.writeHead(hook.received().length === 1 ? 500 : 200).end());
    await belfry.run(belfry.shell("exit 1", { notify: { webhooks: [hook.url] } }));
    await until(() => hook.received().length);
    await Promise.all([belfry.scheduler.stop(), belfry.web.stop()]);

    await belfry.up("start", { args: ["--paused"] });
    const sent = hook.received().length;
    const task = await belfry.shell("true", { cron: "* * * * * *" });
    const queued = await belfry.client.submit(task.id);
    await untilTime(Date.now() + 6000);
    expect(await belfry.runsOf(task)).toMatchObject([{ state: "queued", reason: "Waiting: Belfry is paused." }]);
    expect([hook.received().length, await health(belfry)]).toMatchObject([sent, { code: 200, paused: true }]);

    expect((await belfry.command(["resume"]).ended).code).toBe(0);
    expect((await belfry.client.wait(queued.id)).state).toBe("succeeded");
    await until(() => hook.received().length === 2);
  });
});

describe.concurrent("kill -9", () => {
  test("of the scheduler leaves no orphan, and the lost attempt uses up a try", async (context) => {
    const belfry = await ownBelfry(context);
    const once = await runningShell(belfry, "sleep 300");
    const twice = await runningShell(belfry, "test $BELFRY_ATTEMPT = 2 || sleep 300", {
      retries: 1,
      retryIntervalSeconds: 0,
    });
    await belfry.scheduler.stop("SIGKILL");
    await until(() => !isAlive(once.pid) && !isAlive(twice.pid));
    await belfry.up("scheduler");
    expect(await belfry.client.wait(once.id)).toMatchObject({ state: "lost", attempts: [{ state: "lost" }] });
    expect((await belfry.client.wait(twice.id)).attempts.map(({ state }) => state)).toEqual(["lost", "succeeded"]);
  });

  test("of the spawner leaves no orphan, and the next command runs", async (context) => {
    const belfry = await ownBelfry(context);
    const running = await runningShell(belfry, "sleep 300");
    process.kill(childrenOf(belfry.scheduler.pid)[0], "SIGKILL");
    expect((await belfry.client.wait(running.id)).state).toBe("lost");
    await until(() => !isAlive(running.pid));
    expect((await belfry.run(belfry.shell("true"))).state).toBe("succeeded");
  });
});
