// Bursts that are large enough to be reserved ahead of their time.
import { expect, test } from "vitest";
import { cronAt, wholeSecondIn } from "../support/belfry.js";
import { ownInstance } from "../support/fixtures.js";
import { until, untilTime } from "../support/machine.js";
import { startHttp } from "../support/receivers.js";
import { groupBy } from "./checker.js";

const TASKS = 4000;

/** Resolves once every task's run is reserved. `onRequest` answers, and is told how many have come. */
async function reservedBurst(context, { schedulers: count = 1, onRequest = (response) => response.end() } = {}) {
  const belfry = await ownInstance(context);
  const sink = await startHttp();
  context.onTestFinished(sink.close);
  const target = sink.on((response) => onRequest(response, sink.requests.length));
  await belfry.up("web");
  const schedulers = await Promise.all(Array.from({ length: count }, () => belfry.up("scheduler")));
  const due = wholeSecondIn(25);
  const task = (name, rest) => ({ name, cron: cronAt(due), action: { type: "http", url: target.url }, ...rest });
  await belfry.client.tasks.apply(Array.from({ length: TASKS }, (_, index) => task(`task-${index}`)));
  const reserved = async () => (await belfry.sql("SELECT id FROM tasks WHERE reservation IS NOT NULL")).length;
  await until(async () => (await reserved()) >= TASKS / count, { everyMs: 500 });

  /** Waits for every run to end. Gives the names of their tasks, by state and by how often the request came. */
  async function outcomes() {
    await untilTime(due);
    const live = "SELECT id FROM runs WHERE state IN ('queued', 'running') UNION ALL SELECT id FROM start_marks";
    await until(async () => (await belfry.sql(live)).length === 0, { seconds: 120, everyMs: 500 });
    const arrivals = groupBy(sink.requests, ({ headers }) => headers["belfry-run-id"]);
    const runs = await belfry.sql("SELECT runs.id, name, state FROM runs JOIN tasks ON tasks.id = taskId");
    expect(runs.filter(({ id }) => arrivals.has(id))).toHaveLength(arrivals.size);
    const groups = groupBy(runs, ({ id, state }) => `${state} ${arrivals.get(id)?.length ?? 0}`);
    return Object.fromEntries([...groups].map(([key, alike]) => [key, alike.map(({ name }) => name).sort()]));
  }
  return { belfry, schedulers, sink, target, due, task, outcomes };
}

test("a scheduler that is killed before a reserved burst costs no run a try", async (context) => {
  const { belfry, schedulers, outcomes } = await reservedBurst(context);
  await schedulers[0].stop("SIGKILL");
  await belfry.up("scheduler");
  expect((await outcomes())["succeeded 1"]).toHaveLength(TASKS);
});

test("a scheduler that is killed inside one loses what it had started, and nothing is repeated", async (context) => {
  // With no answers, the slots fill and no more can start.
  const answers = { upTo: 1000 };
  const onRequest = (response, count) => count <= answers.upTo && response.end();
  const { belfry, schedulers, sink, outcomes } = await reservedBurst(context, { onRequest });
  await until(() => sink.requests.length > 1200, { everyMs: 5 });
  await schedulers[0].stop("SIGKILL");
  answers.upTo = Infinity;
  await belfry.up("scheduler");

  const { "succeeded 1": succeeded, "lost 1": lost, "lost 0": unsent = [], ...others } = await outcomes();
  expect(others).toEqual({});
  expect(succeeded.length + lost.length + unsent.length).toBe(TASKS);
  expect(lost.length + unsent.length).toBeLessThanOrEqual(1500);
});

test("two schedulers share one, and a slow target keeps its leases", async (context) => {
  const onRequest = (response, count) => setTimeout(() => response.end(), count % 20 === 1 ? 6000 : 0);
  const { outcomes } = await reservedBurst(context, { schedulers: 2, onRequest });
  expect((await outcomes())["succeeded 1"]).toHaveLength(TASKS);
});

test("changes in its last seconds count, and an urgent run goes first", async (context) => {
  const { belfry, sink, target, task, outcomes } = await reservedBurst(context);
  const { tasks, cancel } = belfry.client;
  await tasks.update("task-1", { action: { type: "http", url: `${target.url}?edited` } });
  const [planned] = await belfry.sql("SELECT runs.id FROM runs JOIN tasks ON tasks.id = taskId WHERE name = 'task-2'");
  await cancel(planned.id);
  await tasks.update("task-3", { enabled: false });
  await tasks.create(task("urgent", { priority: -1, action: { type: "http", url: `${target.url}?urgent` } }));

  const { "succeeded 1": succeeded, ...others } = await outcomes();
  expect([succeeded.length, others]).toEqual([TASKS - 1, { "cancelled 0": ["task-2"] }]);
  const placeOf = (query) => sink.requests.findIndex(({ url }) => url.endsWith(query));
  expect(placeOf("?edited")).toBeGreaterThan(-1);
  expect(placeOf("?urgent")).toSatisfy((place) => place >= 0 && place < 500);
});

test("urgent runs that come in the middle of one get the slots that come free", async (context) => {
  const onRequest = (response, count) => setTimeout(() => response.end(), 500 + (count % 500) * 2);
  const { belfry, sink, target, outcomes } = await reservedBurst(context, { onRequest });
  const urgent = await belfry.http(`${target.url}?urgent`, { name: "urgent", priority: -1, maxConcurrent: null });
  await until(() => sink.requests.length >= 500, { everyMs: 5 });
  await belfry.client.submitMany(urgent.id, Array(1000).fill({}));

  expect((await outcomes())["succeeded 1"]).toHaveLength(TASKS + 1000);
  const kinds = sink.requests.map(({ url }) => url.endsWith("?urgent"));
  // Requests on different connections can pass one another.
  expect(kinds.lastIndexOf(true) - kinds.indexOf(true)).toBeLessThan(1200);
});
