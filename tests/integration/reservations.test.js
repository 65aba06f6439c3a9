import fc from "fast-check";
import { expect, test } from "vitest";
import { renew } from "@/lib/engine/runs/renew";
import { countAhead, reserve, settleMarks, startReserved } from "@/lib/engine/runs/reserve";
import { updateQueue } from "@/lib/usecases/instance/queues";
import { updateInstance } from "@/lib/usecases/instance/status";
import { cancelMany, cancelRun } from "@/lib/usecases/runs/cancel";
import { setSecret } from "@/lib/usecases/secrets/secrets";
import { deleteTask, updateTask } from "@/lib/usecases/tasks/edit";
import { mysql } from "../support/fixtures.js";
import { lockTaskRow } from "../support/locks.js";
import { ruleEngine } from "../support/rules.js";

const taskIdsOf = (grants) => grants.map(({ taskId }) => taskId);
const idsOf = (tasks) => tasks.map(({ id }) => id);
const calling = (path) => ({ action: { type: "http", url: `http://127.0.0.1:9/${path}` } });

/** An engine that also plays the reserver. */
async function burstEngine(test) {
  const engine = await ruleEngine(test);
  const { db, clock, secretKey, belfry } = engine;
  return {
    ...engine,
    /** Daily tasks that are due in five seconds, and what a scheduler reserves of them. */
    async burst(definitions) {
      const dueAt = Math.ceil(clock.now / 1000) * 1000 + 5000;
      const at = new Date(dueAt);
      const cron = `${at.getUTCSeconds()} ${at.getUTCMinutes()} ${at.getUTCHours()} * * *`;
      const tasks = [];
      for (const definition of definitions) tasks.push(await engine.task({ cron, timezone: "UTC", ...definition }));
      await engine.advance(0);
      const again = () => reserve(db, idsOf(tasks), ["default"]);
      const reservations = await again();
      return { tasks, dueAt, reservation: reservations[0], reservations, again };
    },
    mark: async (reservation, executor = "test") =>
      (await startReserved(db, { executor, secretKey }, reservation)).grants,
    statesOf: async (tasks) => Promise.all(tasks.map(async (task) => (await engine.runsOf(task))[0]?.state)),
    leftovers: () =>
      belfry.sql("SELECT id FROM start_marks UNION ALL SELECT id FROM tasks WHERE reservation IS NOT NULL"),
  };
}

test.concurrent("a reserved run is given and stored just as one that was claimed", async (t) => {
  const engine = await burstEngine(t);
  const { tasks, dueAt, reservation } = await engine.burst([{}, {}]);
  engine.clock.now = dueAt;
  const [marked] = await engine.mark({ ...reservation, grants: reservation.grants.slice(0, 1) });
  const [claimed, ...others] = await engine.claim();
  expect(others).toEqual([]);
  const { runId, taskId, taskName } = marked;
  expect(marked).toEqual({ ...claimed, runId, taskId, taskName });

  engine.clock.now += 300;
  await engine.finish([marked, claimed]);
  await settleMarks(engine.db);
  const [[one], [other]] = await Promise.all(tasks.map((task) => engine.runsOf(task)));
  expect(one).toEqual({ ...other, id: one.id, taskId: one.taskId });
  expect(one).toMatchObject({ state: "succeeded", startedAt: dueAt, attempt: 1, executor: "test" });
  expect(await engine.leftovers()).toEqual([]);
});

test.concurrent("after a crash, runs with a mark are never started again, and the others cost no try", async (t) => {
  const engine = await burstEngine(t);
  const { tasks, dueAt, reservation } = await engine.burst([{}, {}, {}]);
  engine.clock.now = dueAt;
  await engine.mark({ ...reservation, grants: reservation.grants.slice(0, 2) }, "dead");
  engine.clock.now += 20_000;
  expect(await engine.claim()).toMatchObject([{ taskId: tasks[2].id, attempt: 1 }]);
  expect(await engine.runsOf(tasks[0])).toMatchObject([{ state: "running", executor: "dead", startedAt: dueAt }]);
});

test.concurrent("a run with a mark is not taken for missed after a long outage", async (t) => {
  const engine = await burstEngine(t);
  const { tasks, dueAt, reservation } = await engine.burst([{ catchUp: { policy: "all" } }]);
  engine.clock.now = dueAt;
  await engine.mark(reservation, "dead");
  engine.clock.now += 3_600_000;
  await engine.advance(0);
  expect(await engine.claim()).toEqual([]);
  expect(await engine.runsOf(tasks[0])).toMatchObject([{ state: "running", executor: "dead" }]);
});

test.concurrent("an edit, a cancel, a deletion or another run ends that task's reservation alone", async (t) => {
  const engine = await burstEngine(t);
  const { context } = engine;
  const { tasks, dueAt, reservation } = await engine.burst(Array(6).fill({}));
  const [edited, disabled, deleted, cancelled, submitted, untouched] = tasks;
  await updateTask(context, edited.id, calling("new"));
  await updateTask(context, disabled.id, { enabled: false });
  await deleteTask(context, deleted.id, {});
  await cancelRun(context, (await engine.runsOf(cancelled))[0].id);
  await engine.submit(submitted, 1);
  expect(await engine.claim()).toHaveLength(1);

  await engine.advance(0);
  engine.clock.now = dueAt;
  expect(taskIdsOf(await engine.mark(reservation))).toEqual([untouched.id]);
  expect(await engine.claim()).toMatchObject([{ taskId: edited.id, ...calling("new") }]);
  expect(await engine.runsOf(submitted)).toMatchObject([{ state: "running" }, { state: "skipped" }]);
});

test.concurrent.for([
  ["a pause", ({ context }) => updateInstance(context, { paused: true })],
  ["a pause of their queue", ({ context }) => updateQueue(context, "default", { paused: true })],
  ["a new window", (engine) => engine.window("freeze", 600)],
])("%s stops reserved runs", async ([, stop], t) => {
  const engine = await burstEngine(t);
  const { tasks, dueAt, reservation } = await engine.burst([{}]);
  await stop(engine);
  engine.clock.now = dueAt;
  expect(await engine.mark(reservation)).toEqual([]);
  expect(await engine.claim()).toEqual([]);
  expect(await engine.statesOf(tasks)).toEqual(["queued"]);
});

test.concurrent.for([-1, 10_000, 3_600_000])("a reservation starts nothing %i ms after its time", async (ms, t) => {
  const engine = await burstEngine(t);
  const { dueAt, reservation } = await engine.burst([{}]);
  engine.clock.now = dueAt + ms;
  expect(await engine.mark(reservation)).toEqual([]);
});

test.concurrent("a cancel of the running runs finds those with a mark", async (t) => {
  const engine = await burstEngine(t);
  const { dueAt, reservation } = await engine.burst([{}, {}]);
  engine.clock.now = dueAt;
  await engine.mark({ ...reservation, grants: reservation.grants.slice(1) });
  expect(await cancelMany(engine.context, { state: "running", queue: "default" })).toEqual({ count: 1 });
});

test.concurrent("a reserved run gets its secrets as they are when it starts", async (t) => {
  const engine = await burstEngine(t);
  await setSecret(engine.context, "KEY", { value: "the old value" });
  const { dueAt, reservation } = await engine.burst([calling("{{secret.KEY}}")]);
  await setSecret(engine.context, "KEY", { value: "the new value" });
  engine.clock.now = dueAt;
  expect(await engine.mark(reservation)).toMatchObject([{ secrets: [["KEY", "the new value"]] }]);
});

test.concurrent("only a run about which a claim would have no question is reserved", async (t) => {
  const engine = await burstEngine(t);
  await engine.pool("one", { slots: 1 });
  const { tasks, reservations, again } = await engine.burst([
    ...[{}, { priority: -1 }, {}, {}],
    { pools: ["one"] },
    { queue: "elsewhere" },
    calling("long".repeat(500)),
    { spread: { seconds: 86_000 } },
    { cron: "*/5 * * * * *" },
    { catchUp: { graceSeconds: 5 } },
    { action: { type: "shell", command: "true" } },
    { parameters: [{ name: "day", type: "text", default: "today" }] },
  ]);
  const [plain, urgent, running, waiting] = idsOf(tasks);
  const byPriority = (found) => Object.fromEntries(found.map((one) => [one.priority, taskIdsOf(one.grants)]));
  expect(byPriority(reservations)).toEqual({ 0: [plain, running, waiting], "-1": [urgent] });

  await engine.submit({ id: running }, 1);
  await engine.claim();
  await engine.submit({ id: waiting }, 1);
  expect(byPriority(await again())).toEqual({ 0: [plain], "-1": [urgent] });
});

test.concurrent("runs that are more urgent, or have waited longer, count as ahead of a reservation", async (t) => {
  const engine = await burstEngine(t);
  const { dueAt, reservation } = await engine.burst([{}]);
  const request = { executor: "test", queues: ["default"], actions: ["http"], passedOver: new Set() };
  const ahead = (http) => countAhead(engine.db, { ...request, slots: { http } }, reservation);
  const other = await engine.task({ maxConcurrent: null });
  await engine.submit(other, 2);
  await engine.submit(other, 1, { priority: 1 });
  engine.clock.now = dueAt + 1;
  await engine.submit(other, 1, { priority: -1 });
  await engine.submit(other, 1);
  expect([await ahead(500), await ahead(2), await ahead(0)]).toEqual([3, 2, 0]);
});

test.concurrent("a run with a mark goes on through a renewal, and a cancel stops it as one that is running", async (t) => {
  const engine = await burstEngine(t);
  const { tasks, dueAt, reservation } = await engine.burst([{}, {}]);
  engine.clock.now = dueAt;
  const grants = await engine.mark(reservation);
  engine.clock.now += 1000;
  expect(await renew(engine.db, "test", grants)).toEqual([]);
  await expect(deleteTask(engine.context, tasks[1].id, {})).rejects.toMatchObject({ status: 409 });
  expect(await cancelRun(engine.context, grants[0].runId)).toMatchObject({ state: "running" });
  expect(await renew(engine.db, "test", grants)).toMatchObject([{ runId: grants[0].runId }]);
  expect(await engine.runsOf(tasks[0])).toMatchObject([{ renewals: 1 }]);
});

test.runIf(mysql)("a locked task holds up neither the start nor the settling of the others", async (t) => {
  const engine = await burstEngine(t);
  const { tasks, dueAt, reservation } = await engine.burst([{}, {}, {}]);
  engine.clock.now = dueAt;
  const unlockFirst = await lockTaskRow(t, engine.belfry, tasks[0]);
  expect(taskIdsOf(await engine.mark(reservation))).toEqual(idsOf(tasks.slice(1)));
  const unlockSecond = await lockTaskRow(t, engine.belfry, tasks[1]);
  await settleMarks(engine.db);
  expect(await engine.statesOf(tasks)).toEqual(["queued", "queued", "running"]);

  await Promise.all([unlockFirst(), unlockSecond()]);
  await settleMarks(engine.db);
  expect(taskIdsOf(await engine.claim())).toEqual([tasks[0].id]);
  expect(await engine.statesOf(tasks)).toEqual(["running", "running", "running"]);
  expect(await engine.leftovers()).toEqual([]);
});

test.concurrent("however two schedulers' reservations, marks, claims and edits interleave, each run starts once", async (t) => {
  const engine = await burstEngine(t);
  const step = fc.tuple(fc.constantFrom("mark", "mark", "claim", "settle", "edit"), fc.nat(1), fc.nat(3));
  const pairs = fc.array(fc.tuple(step, step), { minLength: 3, maxLength: 6 });
  for (const steps of fc.sample(pairs, { seed: 1, numRuns: 15 })) {
    const { tasks, dueAt, reservation, again } = await engine.burst(Array(4).fill({}));
    const reservations = [reservation, ...(await again())];
    engine.clock.now = dueAt;
    const started = [];
    const moves = {
      async mark(who, count) {
        const grants = reservations[who].grants.splice(0, count);
        if (grants.length > 0) started.push(...(await engine.mark({ ...reservations[who], grants })));
      },
      claim: async (_, count) => started.push(...(await engine.claim(count))),
      settle: () => settleMarks(engine.db),
      edit: (who, index) => updateTask(engine.context, tasks[index].id, { remark: `by ${who}` }),
    };
    for (const pair of steps) await Promise.all(pair.map(([move, ...rest]) => moves[move](...rest)));
    await settleMarks(engine.db);
    started.push(...(await engine.claim()));

    expect(taskIdsOf(started).sort()).toEqual(idsOf(tasks).sort());
    await engine.finish(started);
    expect(await engine.statesOf(tasks)).toEqual(Array(4).fill("succeeded"));
    expect(await engine.leftovers()).toEqual([]);
  }
});
