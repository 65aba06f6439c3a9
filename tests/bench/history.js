// 10,000 tasks with 1,000,000 runs behind them: the burst again, and the console's pages.
import { setTimeout as sleep } from "node:timers/promises";
import { signUp } from "../support/admin.js";
import { seedHistory } from "../support/history.js";
import { applyMany, belfryBurst, newInstance, whileUp, withBelfry } from "./contestants.js";
import { interleave, mapValues, percentile, print } from "./report.js";

const TASKS = 10_000;
const RUNS = 1_000_000;

/** A mix of schedules, tags and spreads. Belfry is paused while the pages are measured. */
export const variedTask = (index) => ({
  action: { type: "http", url: `http://127.0.0.1:9/${index}` },
  cron: [`${index % 60} ${index % 24} * * *`, "H * * * *", `H ${index % 24} * * 1-5`, "0 */6 * * *", "@every 90m"][
    index % 5
  ],
  timezone: ["UTC", "Europe/Berlin", "America/New_York"][index % 3],
  spread: index % 7 === 0 ? { seconds: 600 } : null,
  tags: [`team-${index % 20}`, `service-${index % 500}`],
});

export async function visit(belfry, cookie, path) {
  const started = performance.now();
  const response = await fetch(belfry.url + path, { headers: { cookie }, redirect: "error" });
  if (!response.ok || !(await response.text()).includes("<h1")) throw new Error(`${path} did not load.`);
  return performance.now() - started;
}

export const PAGES = {
  overview: () => "/",
  "task list": (turn) => `/tasks?page=${1 + turn * 7}`,
  "task list, by next run": () => "/tasks?sort=next",
  "task list, searched": (turn) => `/tasks?search=task-${turn}`,
  "task page": (turn) => `/tasks/task-${turn * 37}`,
  "run list": () => "/runs",
  "run list, failures": () => "/runs?state=failed,timed_out,lost",
  "run list, by tag": (turn) => `/runs?tag=${turn % 2 ? "team" : "service"}-${turn % 20}`,
  forecast: (turn) => `/forecast?span=${turn % 2 ? "day" : "week"}`,
};

/** Gives the pages of workflows, rules and heartbeats, and those of one run and of a search. */
async function addOtherPages(belfry) {
  const { client } = belfry;
  const action = { type: "shell", command: "echo done" };
  const steps = Array.from({ length: 50 }, (_, at) => ({
    name: `s${at}`,
    action,
    needs: at > 4 ? [`s${at - 5}`] : [],
  }));
  const flow = await belfry.task({ type: "workflow", steps });
  const [parent, plain] = [await belfry.run(flow), await belfry.run(await belfry.task(action))];
  const heartbeat = await belfry.task({ type: "heartbeat" }, { cron: "@daily" });
  await client.pools.set("shared", { slots: 5 });
  await client.calendars.set("office", { holidays: ["2030-01-01"] });
  return {
    "run page": () => `/runs/${plain.id}`,
    "run list, searched": () => "/runs?output=ok",
    "workflow, of 50 steps": () => `/tasks/${flow.id}`,
    "its run": () => `/runs/${parent.id}`,
    heartbeat: () => `/tasks/${heartbeat.id}`,
    rules: () => "/settings/rules",
    pool: () => "/settings/rules/pool?name=shared",
    calendar: () => "/settings/rules/calendar?name=office",
    projects: () => "/projects",
    fleet: () => "/fleet",
    alerts: () => "/alerts",
  };
}

async function pageTimes(belfry, cookie, pages) {
  const rows = {};
  for (const [name, pathAt] of Object.entries(pages)) {
    const times = [];
    for (let turn = 0; turn < (name === "forecast" ? 13 : 43); turn++) {
      // An edit makes the forecast start from nothing.
      if (name === "forecast") await belfry.client.tasks.update("task-0", { remark: String(turn) });
      times.push(await visit(belfry, cookie, pathAt(turn)));
    }
    rows[name] = { first: times[0], p50: percentile(times.slice(3), 0.5), p95: percentile(times.slice(3), 0.95) };
  }
  return rows;
}

/** An open overview asks for itself every three seconds. */
async function withOpenPage(belfry, cookie, work) {
  let done = false;
  const watching = (async () => {
    while (!done) await Promise.all([visit(belfry, cookie, "/"), sleep(3000)]);
  })();
  const figures = await work();
  done = true;
  await watching;
  return figures;
}

export async function history({ sink, databases, rounds }) {
  for (const [name, mysql] of Object.entries(databases)) {
    const old = await newInstance(mysql);
    const { cookie, pages } = await whileUp(old, async (belfry) => {
      const others = await addOtherPages(belfry);
      await belfry.client.setPaused(true);
      await applyMany(belfry, TASKS, (index) => ({
        ...variedTask(index),
        ...(index % 10 === 0 && { pools: ["shared"], calendar: { name: "office" } }),
      }));
      await seedHistory(belfry, RUNS);
      return { cookie: await signUp(belfry.log), pages: { ...PAGES, ...others } };
    });
    print(
      `Pages with ${TASKS} tasks and ${RUNS} runs, on ${name}: ms`,
      await whileUp(old, (belfry) => pageTimes(belfry, cookie, pages)),
    );

    await whileUp(old, async (belfry) => {
      await applyMany(belfry, TASKS, (index) => ({ ...variedTask(index), cron: null }));
      await belfry.sql("DELETE FROM runs WHERE state = 'queued'");
      await belfry.client.setPaused(false);
    });
    const burst = (belfry) => belfryBurst(belfry, sink, TASKS);
    const rows = await interleave(rounds, {
      empty: () => withBelfry(mysql, burst),
      history: () => whileUp(old, burst),
      "history, page open": () => whileUp(old, (belfry) => withOpenPage(belfry, cookie, () => burst(belfry))),
    });
    print(
      `${TASKS} due at once, on ${name}`,
      mapValues(rows, (row) => ({ ...row, "p99 / empty": row.p99 / rows.empty.p99 })),
    );
    await old.remove();
  }
}
