import { expect, test } from "vitest";
import { getStatus } from "@/lib/usecases/instance/status";
import { windows } from "@/lib/usecases/rules/rules";
import { updateTask } from "@/lib/usecases/tasks/edit";
import { reportOnTask } from "@/lib/usecases/tasks/report";
import { iso, ruleEngine } from "../support/rules.js";
import { nameOf, request } from "../support/workflows.js";

const namesOf = (grants) => grants.map(({ taskName }) => taskName).sort();

test.concurrent("a window holds what it covers by name, tag or queue until its very end, and says so", async (t) => {
  const engine = await ruleEngine(t);
  const { clock, context } = engine;
  const runs = [];
  for (const task of [
    { name: "Named" },
    { name: "tagged", tags: ["DB"] },
    { name: "queued", queue: "far" },
    { name: "free" },
  ])
    runs.push(await engine.start(engine.task(task)));
  const end = clock.now + 600_000;
  const saved = await engine.window("patching", 600, { tasks: ["named", "typo"], tags: ["db"], queues: ["far"] });
  expect(saved).toMatchObject({ open: true, closesAt: iso(end), warnings: [expect.stringContaining('"typo"')] });
  const all = { queues: ["default", "far"] };
  expect(namesOf(await engine.go(all))).toEqual(["free"]);
  expect(await engine.get(runs[0])).toMatchObject({
    ...{ state: "queued", waitsUntil: iso(end) },
    reason: expect.stringMatching(/^Waiting for the window "patching" to close, at /),
  });
  expect((await getStatus(context)).openWindows).toEqual([{ name: "patching", policy: "hold", closesAt: iso(end) }]);
  expect((await windows.get(context, "patching")).waiting).toBe(3);
  await expect(updateTask(context, "Named", { name: "other" })).rejects.toMatchObject({ status: 409 });

  clock.now = end - 1;
  expect(await engine.go(all)).toEqual([]);
  clock.now = end;
  expect(namesOf(await engine.go(all))).toEqual(["Named", "queued", "tagged"]);
  expect((await getStatus(context)).openWindows).toEqual([]);
});

test.concurrent("held runs go on when the window is deleted, narrowed or left, and wait on when it is lengthened", async (t) => {
  const engine = await ruleEngine(t);
  const runs = [];
  for (const name of "abc") runs.push(await engine.start(engine.task({ name, tags: [name] })));
  await engine.window("w", 60);
  await engine.go();
  await engine.window("w", 600, { tags: ["b", "c"] });
  expect(namesOf(await engine.go())).toEqual(["a"]);
  expect((await engine.get(runs[1])).waitsUntil).toBe(iso(engine.clock.now + 600_000));
  await updateTask(engine.context, "b", { tags: [] });
  expect(namesOf(await engine.go())).toEqual(["b"]);
  await windows.delete(engine.context, "w");
  expect(namesOf(await engine.go())).toEqual(["c"]);
});

test.concurrent("under skip, scheduled runs are skipped, also if spread or caught up, and retries and others wait", async (t) => {
  const engine = await ruleEngine(t);
  const { clock } = engine;
  const once = (seconds) => `@at ${iso(clock.now + seconds * 1000)}`;
  const retried = await engine.task({ name: "retried", cron: once(1), retries: 1, retryIntervalSeconds: 10 });
  const spread = await engine.task({ cron: once(1), spread: { method: "mod", value: 20 } });
  const late = await engine.task({ cron: once(60), catchUp: { graceSeconds: 1 } });
  await engine.advance(1);
  await engine.finish(await engine.go(), { state: "failed" });
  await engine.window("w", 100, { policy: "skip" });
  await engine.start(engine.task({ name: "asked" }));
  await engine.advance(30);
  expect(await engine.go()).toEqual([]);
  expect(await engine.stagesOf(retried)).toEqual({ window: 1 });

  // No scheduler runs until after the window.
  clock.now += 500_000;
  await engine.advance(0);
  expect(namesOf(await engine.go())).toEqual(["asked", "retried"]);
  for (const task of [spread, late])
    expect(await engine.runsOf(task)).toMatchObject([
      { state: "skipped", reason: 'Skipped: the window "w" was open.' },
    ]);
});

test.concurrent("under hold, the newest occurrence runs at the end, or with overlap queue the first hundred do", async (t) => {
  const engine = await ruleEngine(t);
  const cron = "* * * * * *";
  const [newest, queued] = [
    await engine.task({ name: "newest", cron }),
    await engine.task({ name: "queued", cron, overlap: "queue" }),
  ];
  const begin = engine.clock.now;
  await engine.window("w", 120.2);
  expect((await reportOnTask(engine.context, "newest")).coming.slice(0, 2)).toEqual([begin + 120_200, begin + 120_500]);
  for (let step = 0; step < 12; step++) {
    await engine.advance(10);
    expect(await engine.go()).toEqual([]);
  }
  expect([(await engine.stagesOf(newest)).window, (await engine.stagesOf(queued)).window]).toEqual([1, 100]);
  engine.clock.now += 200;
  const grants = await engine.go();
  expect(Object.fromEntries(grants.map(({ taskName, scheduledFor }) => [taskName, scheduledFor - begin]))).toEqual({
    newest: 119_500,
    queued: 500,
  });
});

test.concurrent("a window and ignoreWindows both reach a workflow's steps, and those of the tasks that it calls", async (t) => {
  const engine = await ruleEngine(t);
  await engine.task({ name: "called", maxConcurrent: null, action: request("called").action });
  const steps = [
    request("first"),
    request("own", { needs: ["first"] }),
    { name: "call", needs: ["first"], task: "called" },
  ];
  const task = await engine.workflow(steps, { name: "flow", maxConcurrent: null });
  const run = await engine.start(task);
  const first = await engine.go();
  await engine.window("w", 60, { tasks: ["flow"] });
  await engine.finish(first);
  const unopened = await engine.start(task);
  expect(await engine.go()).toEqual([]);
  expect((await engine.get(run)).steps.map(({ reasonCode }) => reasonCode)).toEqual([
    null,
    "awaiting_window",
    "awaiting_window",
  ]);
  expect((await engine.get(unopened)).state).toBe("queued");

  await engine.start(task, { ignoreWindows: true });
  expect((await engine.settle()).map(nameOf).sort()).toEqual(["called", "first", "own"]);
  engine.clock.now += 60_000;
  expect((await engine.go()).map(nameOf).sort()).toEqual(["called", "first", "own"]);
});

test.concurrent("a run that ignores windows gets past a held backlog of its own task", async (t) => {
  const engine = await ruleEngine(t);
  const task = await engine.task({});
  await engine.submit(task, 1500);
  const running = await engine.go();
  await engine.window("w", 60);
  const urgent = await engine.start(task, { ignoreWindows: true });
  await engine.go();
  await engine.finish(running);
  expect(await engine.go()).toMatchObject([{ runId: urgent.id }]);
  expect(await engine.stagesOf(task)).toEqual({ window: 1499 });
});

test.concurrent("a recurring window opens again and again, and one that cannot work is refused or warned of", async (t) => {
  const engine = await ruleEngine(t);
  const set = (window) => windows.set(engine.context, "w", window);
  const { opensAt, closesAt } = await set({ cron: "0 2 29 2 *", timezone: "Asia/Tokyo", durationSeconds: 3600 });
  expect([opensAt.slice(4), closesAt.slice(4)]).toEqual(["-02-28T17:00:00.000Z", "-02-28T18:00:00.000Z"]);
  const task = await engine.task({});
  for (const years of [0, 4]) {
    engine.clock.now = Date.parse(opensAt) + years * 365.25 * 86_400_000;
    await engine.start(task);
    expect(await engine.go()).toEqual([]);
    engine.clock.now += 3_600_000;
    await engine.finish(await engine.go());
    expect(await engine.stagesOf(task)).toEqual({});
  }

  expect(await set({ cron: "0 * * * *", durationSeconds: 3600 })).toMatchObject({
    closesAt: null,
    warnings: [expect.stringMatching(/does not close/)],
  });
  const [from, to] = [iso(0), iso(1000)];
  for (const [window, path] of [
    [{}, "from"],
    [{ from }, "to"],
    [{ from: to, to: from }, "to"],
    [{ from, to, cron: "@daily" }, "cron"],
    [{ cron: "@daily" }, "durationSeconds"],
    [{ cron: "0 0 30 2 *", durationSeconds: 1 }, "cron"],
    [{ cron: "@every 1h", durationSeconds: 1 }, "cron"],
  ])
    await expect(set(window)).rejects.toMatchObject({ status: 422, errors: [{ path }] });
});

test.concurrent("a window that names a task by its id holds it, with no warning", async (t) => {
  const engine = await ruleEngine(t);
  const task = await engine.task();
  expect(await engine.window("by-id", 60, { tasks: [task.id] })).toMatchObject({ warnings: [] });
  await engine.submit(task, 1);
  expect(await engine.go()).toEqual([]);
});
