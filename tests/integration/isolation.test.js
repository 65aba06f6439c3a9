// One task's trouble is its own. The scheduler's steps are taken by hand, on a clock that the tests move.

import { readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { NO_OUTPUT } from "@/lib/core/runs/work";
import { sql } from "@/lib/db/sql";
import { sweep } from "@/lib/engine/history/prune";
import { handBack } from "@/lib/engine/runs/hand-back";
import { readOutput, storeOutput } from "@/lib/engine/runs/output";
import { rescue } from "@/lib/engine/runs/rescue";
import { announceScheduler } from "@/lib/store/fleet";
import { listLeases } from "@/lib/store/leases";
import { readNextDue } from "@/lib/store/next-due";
import { countDue, findDue } from "@/lib/store/queues";
import { inProject, scoped } from "@/lib/store/scope";
import { getFleet } from "@/lib/usecases/instance/fleet";
import { getOverview } from "@/lib/usecases/instance/overview";
import { updateQueue } from "@/lib/usecases/instance/queues";
import { getStatus } from "@/lib/usecases/instance/status";
import { setProject } from "@/lib/usecases/projects/projects";
import { getRun } from "@/lib/usecases/runs/read";
import { submitRuns } from "@/lib/usecases/runs/submit";
import { applyTasks } from "@/lib/usecases/tasks/apply";
import { createTask, updateTask } from "@/lib/usecases/tasks/edit";
import { getTask } from "@/lib/usecases/tasks/read";
import { OUTPUT_TRIES, Recorder } from "@/scheduler/services/recorder";
import { mysql } from "../support/fixtures.js";
import { seedHistory } from "../support/history.js";
import { ownEngine } from "../support/in-process.js";
import { lockTaskRow } from "../support/locks.js";
import { until } from "../support/machine.js";
import { createDatabase, startMysql } from "../support/mysql.js";

const tasksIn = (grants) => [...new Set(grants.map(({ taskId }) => taskId))];
const action = { type: "http", url: "http://127.0.0.1:9/" };
const store = ({ db }, { runId, attempt }, position, bytes) =>
  storeOutput(db, [{ runId, attempt, dropped: null, chunks: [{ position, bytes }] }]);

describe.runIf(mysql).concurrent("while a task's row is locked", () => {
  test("others are claimed from behind its runs, recorded and rescued, and it has its turn afterwards", async (context) => {
    const engine = await ownEngine(context);
    const [locked, other] = [
      await engine.task({ maxConcurrent: null, priority: -1 }),
      await engine.task({ maxConcurrent: null }),
    ];
    for (const task of [locked, other]) await engine.submit(task, 2);
    const running = await engine.claim();
    await engine.submit(locked, 30);
    await engine.submit(other, 1);
    const unlock = await lockTaskRow(context, engine.belfry, locked);

    expect(await engine.finish([running[0], running[2]])).toMatchObject([{ runId: running[0].runId }]);
    expect((await getRun(engine.context, running[2].runId)).state).toBe("succeeded");
    const { lost, heldUp } = await rescue(engine.db, await listLeases(engine.db));
    expect([lost, tasksIn(heldUp)]).toEqual([1, [locked.id]]);
    expect(tasksIn(await engine.claim(10))).toEqual([other.id]);

    await unlock();
    expect(await engine.finish(running.slice(0, 2))).toEqual([]);
    expect(await engine.claim()).toHaveLength(30);
  });

  test("others are planned, applied and submitted to, however many requests wait for it", async (context) => {
    const engine = await ownEngine(context);
    const tasks = Array.from({ length: 300 }, (_, index) => ({ name: `t${index}`, cron: "* * * * * *", action }));
    await applyTasks(engine.context, { tasks });
    const locked = await engine.belfry.sql("SELECT id, name FROM tasks ORDER BY id LIMIT 299");
    const unlock = await lockTaskRow(context, engine.belfry, ...locked);
    const other = await getTask(engine.context, "t299");
    const waiting = Array.from({ length: 20 }, () => engine.submit(locked[0], 1));

    await engine.advance(1);
    expect(tasksIn(await engine.claim())).toEqual([other.id]);
    expect(await engine.submit(other, 1)).toHaveLength(1);
    const changed = tasks.map((task) => ({ ...task, remark: "changed" }));
    expect((await applyTasks(engine.context, { tasks: changed, dryRun: true })).updated).toHaveLength(300);
    expect((await applyTasks(engine.context, { tasks: [...tasks.slice(0, -1), changed.at(-1)] })).updated).toEqual([
      "t299",
    ]);
    await unlock();
    expect(await Promise.all(waiting)).toHaveLength(20);
  });
});

test("an apply that an edit overtakes is worked out again", async (context) => {
  const engine = await ownEngine(context);
  const tasks = [
    { name: "a", action },
    { name: "b", action },
  ];
  await applyTasks(engine.context, { tasks });
  const edits = [
    () => updateTask(engine.context, "a", { enabled: false }),
    () => updateTask(engine.context, "b", { retries: 5 }),
  ];
  const transaction = async (work) => {
    await edits.shift()?.();
    return scoped(engine.db, { project: "default" }).transaction(work);
  };
  const overtaken = { ...engine.context, db: { ...scoped(engine.db, { project: "default" }), transaction } };
  expect((await applyTasks(overtaken, { tasks: [{ ...tasks[0], remark: "new" }, tasks[1]] })).updated).toEqual([
    "a",
    "b",
  ]);
  expect(await getTask(engine.context, "a")).toMatchObject({ remark: "new", enabled: false });
  expect((await getTask(engine.context, "b")).retries).toBe(0);
});

test.runIf(process.platform === "linux")(
  "an idle poll reads as little beside a paused queue's backlog as without it",
  async (context) => {
    const engine = await ownEngine(context);
    const task = await engine.task();
    await updateQueue(engine.context, "default", { paused: true });
    // Only a waiting run tells that this task's type is refused.
    await updateTask(engine.context, task.id, { enabled: false });
    const about = { host: "", version: "", actions: ["shell"], slots: {}, broker: "none" };
    const scheduler = { id: task.id, name: "choosy", queues: ["default"], wakeHost: "127.0.0.1", wakePort: 9, about };
    await announceScheduler(engine.db, { ...scheduler, draining: false, startedAt: 0 }, 60_000);
    async function cost() {
      const statements = [];
      const query = (statement, shape) => statements.push(statement) && engine.db.query(statement, shape);
      const db = { ...engine.db, query };
      await readNextDue(db, ["default"], ["http", "shell"]);
      await countDue(db, [{ queue: "default", slotKind: "http", limit: 500 }]);
      await getStatus({ ...engine.context, db });
      return costOf(
        engine,
        statements.filter((one) => one.sql.includes("runs")),
      );
    }
    await engine.submit(task, 1000);
    const few = await cost();
    await engine.submit(task, 9000);
    expect(await cost()).toBeLessThan(few + 500);
    expect((await getStatus(engine.context)).troubles.at(-1)).toMatchObject({ kind: "type_unserved", type: "http" });
  },
);

/** Rows that MySQL looks at. For SQLite, the pages that it reads into an empty cache, weighted as fifty rows each. */
async function costOf({ db, belfry }, statements) {
  if (!mysql) {
    const sqlite = new Sqlite(`${belfry.folder}/data/belfry.db`);
    // Nothing else in this thread reads meanwhile, since the driver is synchronous.
    const bytes = () => Number(/rchar: (\d+)/.exec(readFileSync("/proc/thread-self/io", "utf8"))[1]);
    const before = bytes();
    for (const statement of statements) sqlite.prepare(statement.sql).all(statement.values);
    const pages = (bytes() - before) / 4096;
    sqlite.close();
    return pages * 50;
  }
  return db.transaction(async (tx) => {
    const reads = async () =>
      (await tx.query(sql`SHOW SESSION STATUS LIKE 'Handler_read%'`)).reduce(
        (sum, { Value }) => sum + Number(Value),
        0,
      );
    const before = await reads();
    for (const statement of statements) await tx.query(statement);
    return (await reads()) - before;
  });
}

test("a claim that is handed back and made again has a lease of its own", async (context) => {
  const engine = await ownEngine(context);
  await engine.submit(await engine.task(), 1);
  const [grant] = await engine.claim(1, { ticket: 1 });
  const watched = await listLeases(engine.db);
  await handBack(engine.db, "test", [{ ...grant, ticket: 1 }]);
  expect(await engine.claim(1, { ticket: 2 })).toMatchObject([{ runId: grant.runId, attempt: 1 }]);
  expect((await rescue(engine.db, watched)).lost).toBe(0);
});

test("output that comes after its attempt was lost is counted, and goes with its run", async (context) => {
  const engine = await ownEngine(context);
  await engine.submit(await engine.task(), 1);
  const [grant] = await engine.claim();
  const sizes = () =>
    engine.belfry.sql(
      `SELECT (SELECT SUM(bytes) FROM output_ledger) AS counted, (SELECT SUM(LENGTH(bytes)) FROM outputs) AS kept`,
    );
  await store(engine, grant, 0, Buffer.alloc(100));
  await rescue(engine.db, await listLeases(engine.db));
  for (let twice = 0; twice < 2; twice++) await store(engine, grant, 100, Buffer.alloc(5000));
  expect(await sizes()).toEqual([{ counted: 5100, kept: 5100 }]);

  engine.clock.now += 1000;
  for await (const _ of sweep(engine.db, { days: 0, keepRuns: 0 }));
  await store(engine, grant, 5100, Buffer.alloc(10));
  await engine.finish([grant], { outputBytes: 5110 });
  expect(await sizes()).toEqual([{ counted: 0, kept: null }]);
});

test("half a character in an outcome fails no batch", async (context) => {
  const engine = await ownEngine(context);
  await engine.submit(await engine.task({ maxConcurrent: null }), 2);
  const grants = await engine.claim();
  await engine.finish(grants, ({ runId }) => ({ state: "cancelled", error: `${runId} \ud83d` }));
  expect(await getRun(engine.context, grants[0].runId)).toMatchObject({
    state: "cancelled",
    reason: `${grants[0].runId} \ufffd`,
  });
});

test.runIf(mysql)(
  "under a small max_allowed_packet, batches and output are split, and what cannot fit ends its run",
  async (context) => {
    const server = await startMysql({ extra: ["--max-allowed-packet=100K"] });
    context.onTestFinished(server.remove);
    const engine = await ownEngine(context, { DATABASE_URL: await createDatabase(server.url) });
    await engine.submit(await engine.task({ maxConcurrent: null, retries: 3 }), 9);
    const [tooLarge, ...grants] = await engine.claim();
    const output = Buffer.alloc(500_000, "0123456");
    await store(engine, grants[0], 0, output);

    // Each quote is escaped twice on its way.
    const results = new Map(
      [tooLarge, ...grants].map(({ runId }, index) => [runId, index ? `${index}`.repeat(60_000) : '"'.repeat(30_000)]),
    );
    await engine.finish([tooLarge, ...grants], ({ runId }) => ({ result: JSON.stringify(results.get(runId)) }));

    for (const { runId } of grants)
      expect(await getRun(engine.context, runId)).toMatchObject({ state: "succeeded", result: results.get(runId) });
    expect((await readOutput(engine.db, grants[0])).bytes.equals(output)).toBe(true);
    expect(await getRun(engine.context, tooLarge.runId)).toMatchObject({
      state: "failed",
      reason: expect.stringMatching(
        /ended as succeeded, but that could not be stored: .*max_allowed_packet is 100 KiB/,
      ),
    });
  },
);

test("an outcome waits for its own output, unless that alone keeps failing, and for no other's", async (context) => {
  const engine = await ownEngine(context);
  await engine.submit(await engine.task({ maxConcurrent: null }), 3);
  const [flood, quick, unlucky] = await engine.claim();
  const recorder = new Recorder({
    db: engine.db,
    log: { error() {} },
    onRecorded() {},
    isInBurst: () => false,
    again() {},
  });
  const stateOf = async ({ runId }) => (await getRun(engine.context, runId)).state;
  function end(grant, outputBytes) {
    recorder.backlog.addOutput(grant, { dropped: null, chunks: [{ position: 0, bytes: Buffer.alloc(outputBytes) }] });
    recorder.backlog.outcomes.push({
      ...grant,
      ...NO_OUTPUT,
      outputBytes,
      state: "succeeded",
      finishedAt: engine.clock.now,
    });
  }

  end(flood, 3_000_000);
  end(quick, 10);
  await recorder.flush();
  expect([await stateOf(flood), await stateOf(quick)]).toEqual(["running", "succeeded"]);
  while (await recorder.pass());
  expect([await stateOf(flood), (await readOutput(engine.db, flood)).bytes.length]).toEqual(["succeeded", 3_000_000]);

  const stored = () => engine.belfry.sql("SELECT state FROM runs WHERE id = ?", [unlucky.runId]);
  await engine.belfry.sql("ALTER TABLE outputs RENAME TO elsewhere");
  end(unlucky, 10);
  await expect(recorder.pass()).rejects.toThrow(/outputs/);
  expect(await stored()).toEqual([{ state: "running" }]);
  for (let tries = 1; tries < OUTPUT_TRIES; tries++) await recorder.flush();
  expect(await stored()).toEqual([{ state: "succeeded" }]);
  await engine.belfry.sql("ALTER TABLE elsewhere RENAME TO outputs");
  await until(async () => !(await recorder.pass()) && recorder.backlog.output.size === 0);
  expect((await readOutput(engine.db, unlucky)).bytes).toHaveLength(10);
});

test.runIf(mysql)("a project's pages and a poll of many queues do not read the history", async (t) => {
  const engine = await ownEngine(t);
  const queues = Array.from({ length: 12 }, (_, index) => `q${index}`);
  await setProject(engine.context, "team", { queues });
  const team = { ...engine.context, namedProject: "team" };
  for (const queue of queues.slice(0, 3)) {
    const task = await createTask(team, { name: queue, queue, action: { type: "http", url: "http://127.0.0.1:9/" } });
    await submitRuns(team, task.id, { runs: Array(20).fill({}) });
  }
  await seedHistory(engine.belfry, 20_000);
  await engine.belfry.sql("ANALYZE TABLE runs");

  // In one transaction, so on one connection, whose own counters these are.
  const reads = await engine.db.transaction(async (tx) => {
    const count = async () =>
      (await tx.query(sql`SHOW SESSION STATUS LIKE 'Handler_read%'`)).reduce(
        (sum, { Value }) => sum + Number(Value),
        0,
      );
    const before = await count();
    for (const namedProject of ["team", "default"]) {
      const context = { ...engine.context, namedProject, db: inProject({ ...engine.db, ...tx }, namedProject) };
      for (const read of [getOverview, getStatus, getFleet]) await read(context);
    }
    for (const some of [queues, queues.slice(0, 4)]) {
      await readNextDue(tx, some, ["http", "shell"]);
      await findDue(tx, { executor: "test", queues: some, actions: ["http"], passedOver: new Set() }, "http", 5);
    }
    return (await count()) - before;
  });
  expect(reads).toBeLessThan(10_000);
});
