// All features at once. FAULT_KILLS=1000 makes it the long run that a release needs.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { childrenOf, environmentOf, until } from "../support/machine.js";
import { seeded, startRig } from "./rig.js";
import { addRules, ruleFindings } from "./rules.js";
import { addWorkflows, workflowFindings } from "./workflows.js";

const KILLS = Number(process.env.FAULT_KILLS ?? 50);
const KILL = fc.record({
  victim: fc.constantFrom("scheduler", "scheduler", "spawner", "module", "web"),
  which: fc.nat(1),
  afterMs: fc.nat(2000),
});

/** It notes its start as the rig's commands do, but its process apart, which outlives the job. It takes long enough to be killed. */
const MODULE = `import { appendFileSync } from "node:fs";
appendFileSync("modules", process.pid + " ");
export default async ({ id, attempt, scheduledFor }) => {
  appendFileSync("starts", [id, attempt, scheduledFor, Date.now(), 0].join(" ") + "\\n");
  await new Promise((done) => setTimeout(done, 300));
};`;

/** A sender that delivers each event again until it is taken, and once more after that. */
async function addHook({ belfry, targets }) {
  const target = targets.sink.on();
  const task = await belfry.http(target.url, { hook: {}, maxConcurrent: null, action: { method: "POST" } });
  const { url } = await belfry.client.tasks.url(task.id);
  const deliver = (event) =>
    until(
      async () =>
        (await (await fetch(url, { method: "POST", headers: { "idempotency-key": event }, body: event })).json()).runId,
      { seconds: 300, everyMs: 200 },
    );
  const [taken, load] = [new Map(), { isOn: true }];
  const sending = (async () => {
    for (let n = 0; load.isOn; n++, await sleep(300))
      taken.set(`event ${n}`, [await deliver(`event ${n}`), await deliver(`event ${n}`)]);
  })();
  return async function findings() {
    load.isOn = false;
    await sending;
    const read = () => belfry.sql("SELECT id, state FROM runs WHERE taskId = ?", [task.id]);
    await until(async () => (await read()).every(({ state }) => state === "succeeded" || state === "lost"));
    const [runs, arrived] = [new Map((await read()).map(({ id, state }) => [id, state])), target.bodies()];
    const faults = [...taken].filter(([event, [id, again]]) => {
      const arrivals = arrived.filter((one) => one === event).length;
      return id !== again || !runs.has(id) || arrivals > 1 || (arrivals === 0 && runs.get(id) !== "lost");
    });
    return { events: taken.size, findings: [...faults, ...(runs.size === taken.size ? [] : [`${runs.size} runs`])] };
  };
}

const firstChildOf = (pid) => (existsSync(`/proc/${pid}`) ? childrenOf(pid)[0] : undefined);

const isModule = (pid) => readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("module-host");

function killModuleOf(spawner) {
  const module = childrenOf(spawner).find(isModule);
  return module && process.kill(module, "SIGKILL");
}

test(`the promises survive ${KILLS} kills, with workflows, pools, hooks and warm modules in the load`, {
  timeout: 600_000 + KILLS * 5000,
}, async (context) => {
  const rig = await startRig(context, { tasks: 10, schedulers: [{}, {}] });
  const { belfry, schedulers } = rig;
  writeFileSync(`${belfry.folder}/job.mjs`, MODULE);
  for (const retries of [0, 2]) {
    const action = { type: "module", file: "job.mjs", warm: true };
    await rig.enable(await rig.add({ action, maxConcurrent: null, retries, retryIntervalSeconds: 0.2 }));
  }
  const [flows, rules, hookFindings] = [
    await addWorkflows(rig),
    await addRules(rig, { ridesOutages: true }),
    await addHook(rig),
  ];

  const spawners = () => schedulers.flatMap(({ pid }) => firstChildOf(pid) ?? []);
  for (const { victim, which, afterMs } of seeded(KILL, KILLS)) {
    await sleep(afterMs);
    if (victim === "module") await until(() => spawners().some(killModuleOf), { everyMs: 50 });
    else if (victim === "spawner") await until(() => process.kill(spawners().at(-which), "SIGKILL"), { everyMs: 50 });
    else {
      await (victim === "web" ? rig.web : schedulers[which]).stop("SIGKILL");
      if (victim === "web") rig.web = belfry.command(["web"]);
      else schedulers[which] = belfry.command(["scheduler"]);
    }
  }
  await rig.web.untilLogged(/Belfry is running at/);
  await rig.untilOnTime();

  const [hooks, ruled, flowed] = [
    await hookFindings(),
    await ruleFindings(rig, rules, 240 + KILLS),
    await workflowFindings(rig, flows),
  ];
  await context.annotate(JSON.stringify({ events: hooks.events, underRules: ruled.counts, workflows: flowed.counts }));
  expect([...hooks.findings, ...ruled.findings, ...flowed.findings].slice(0, 20)).toEqual([]);
  expect(Math.min(hooks.events, ruled.counts.succeeded, flowed.counts.succeeded)).toBeGreaterThan(0);
  expect((await rig.check()).lost).toBeGreaterThan(0);
  expect(rig.overlaps()).toEqual([]);

  const modules = readFileSync(`${belfry.folder}/modules`, "utf8").trim().split(" ");
  await Promise.all(schedulers.map((scheduler) => scheduler.stop()));
  // Over a long run ids come round again, and one may now be a thread of the web.
  await until(() => !modules.some((pid) => environmentOf(pid).includes(belfry.folder) && isModule(pid)));
});
