import { expect, test } from "vitest";
import { msg } from "@/lib/core/text/message";
import { listAudit } from "@/lib/usecases/audit/list";
import { getRun, listRuns } from "@/lib/usecases/runs/read";
import { retryMany } from "@/lib/usecases/runs/retry";
import { listCauses } from "@/lib/usecases/runs/search";
import { submitAgain, submitRuns } from "@/lib/usecases/runs/submit";
import { deleteTask, updateTask } from "@/lib/usecases/tasks/edit";
import { mysql, ownBelfry } from "../support/fixtures.js";
import { ownEngine } from "../support/in-process.js";
import { lockTaskRow } from "../support/locks.js";
import { until } from "../support/machine.js";

async function endAll(engine, ending = { state: "failed", error: "no" }) {
  for (let grants = await engine.claim(); grants.length > 0; grants = await engine.claim())
    await engine.finish(grants, ending);
}
const retriesOf = (engine, task) => engine.runsOf(task, "retryOf IS NOT NULL");

test("a retry has the same work, and each failure gets one however often and by whomever it is asked for", async (context) => {
  const engine = await ownEngine(context);
  const [task, other] = [await engine.task({ maxConcurrent: null }), await engine.task()];
  await engine.submit(task, 3);
  await endAll(engine, {});
  const first = { payload: { n: "一" }, runAt: "2024-03-01T00:00:00.000Z", priority: -3, key: "ann", harvest: true };
  const [earliest, byHand] = await submitRuns(engine.context, task.id, {
    runs: [first, ...Array(1200).fill({ harvest: true })],
  });
  await engine.submit(other, 1);
  await endAll(engine);
  await submitAgain(engine.context, byHand.id);

  await expect(retryMany(engine.context, { dryRun: true })).rejects.toMatchObject({ status: 422 });
  expect(await retryMany(engine.context, { task: task.id, dryRun: true })).toEqual({ count: 1200 });
  const both = await Promise.all([1, 2].map(() => retryMany(engine.context, { task: task.name })));
  expect(both[0].count + both[1].count).toBe(1200);
  expect(await retryMany(engine.context, { task: task.id, state: "failed,queued" })).toEqual({ count: 0 });

  const retries = await retriesOf(engine, task);
  expect(retries.filter(({ harvest }) => !harvest)).toEqual([]);
  expect([retries.length, new Set(retries.map(({ retryOf }) => retryOf)).size, await retriesOf(engine, other)]).toEqual(
    [1201, 1201, []],
  );
  const { retriedAs, state } = await getRun(engine.context, earliest.id);
  expect([state, await getRun(engine.context, retriedAs)]).toMatchObject([
    "failed",
    {
      retryOf: earliest.id,
      state: "queued",
      payload: first.payload,
      scheduledFor: first.runAt,
      priority: -3,
      key: "ann",
    },
  ]);
  const audited = (await listAudit(engine.context, { task: task.id })).items.filter(
    ({ action }) => action === "run.retry",
  );
  expect(audited.reduce((sum, { count }) => sum + (count ?? 1), 0)).toBe(1200);

  // The backlog goes behind work that comes later.
  engine.clock.now += 1000;
  const [later] = await engine.submit(other, 1);
  expect((await engine.claim(300)).map(({ runId }) => runId)).toContain(later.id);
});

test("what cannot be run again is left out", async (context) => {
  const engine = await ownEngine(context);
  const steps = [{ name: "one", action: { type: "http", url: "http://127.0.0.1:9/" } }];
  const [gone, narrowed, flow] = [
    await engine.task(),
    await engine.task({ parameters: [{ name: "to" }] }),
    await engine.task({ action: { type: "workflow", steps } }),
  ];
  const [parent] = await engine.submit(flow, 1);
  await engine.submit(gone, 1);
  await submitRuns(engine.context, narrowed.id, { runs: ["a", "b"].map((to) => ({ payload: { to } })) });
  await engine.advanceParents();
  await endAll(engine);
  await deleteTask(engine.context, gone.id, {});
  await updateTask(engine.context, narrowed.id, { parameters: [{ name: "to", type: "choice", options: ["a"] }] });

  expect(await retryMany(engine.context, { parent: parent.id })).toEqual({ count: 0 });
  expect(await retryMany(engine.context, { state: "failed" })).toEqual({ count: 2, unfit: 1 });
  expect(await retriesOf(engine, flow)).toMatchObject([{ retryOf: parent.id, slotKind: "parent" }]);
});

test.runIf(mysql)("a task that is locked holds up the retries of no other", async (context) => {
  const engine = await ownEngine(context);
  const [locked, free] = [await engine.task(), await engine.task()];
  for (const task of [locked, free]) await engine.submit(task, 2);
  await endAll(engine);
  const release = await lockTaskRow(context, engine.belfry, locked);
  const retried = retryMany(engine.context, { state: "failed" });
  await until(async () => (await retriesOf(engine, free)).length === 2);
  await release();
  expect(await retried).toEqual({ count: 4 });
});

test("failures are grouped by their cause, whatever order or id they name, and one cause is retried", async (context) => {
  const engine = await ownEngine(context);
  const task = await engine.task({ maxConcurrent: null });
  const status = (code) => msg("bad_status", { status: code, expected: "200-299" });
  const kinds = [
    [
      9,
      (n, id) => `Error: order ${400 + n} of user${n}@example.com timed out after ${n}.5ms (${id})\n    at line ${n}`,
    ],
    [5, () => status(503)],
    [3, () => status(404)],
    [2, () => "AxiosError: Request failed with status code 500"],
    [1, () => "AxiosError: Request failed with status code 401"],
  ];
  for (const [count, errorOf] of kinds) {
    let n = 0;
    await engine.submit(task, count);
    await endAll(engine, ({ runId }) => ({ state: "failed", error: errorOf(n++, runId) }));
  }
  await engine.submit(task, 4);
  await endAll(engine, {});

  const { items, others, searchedTo } = await listCauses(engine.context, {});
  expect([items.map(({ count }) => count), others, searchedTo]).toEqual([[9, 5, 3, 2, 1], 0, null]);
  const { cause } = items[1];
  expect(items[1]).toMatchObject({ error: "The status 503 is not in 200-299.", tasks: [task.name], retried: 0 });
  expect((await listRuns(engine.context, { cause })).items).toHaveLength(5);
  expect(await retryMany(engine.context, { cause })).toEqual({ count: 5 });
  expect((await listCauses(engine.context, { cause })).items).toMatchObject([{ count: 5, retried: 5 }]);
});

test("the command line lists the causes, counts and retries", async (context) => {
  const belfry = await ownBelfry(context);
  const cli = async (...args) => (await belfry.command(["runs", ...args]).ended).stdout;
  const failed = await belfry.run(belfry.shell("[ -e mended ] || { touch mended; exit 7; }"));
  const [, cause] = /^(\w{16}) +1 +0 .*code 7/m.exec(await cli("causes"));
  expect(await cli("retry-many", "--cause", cause, "--dry-run")).toBe("Would retry 1 run.\n");
  expect([await cli("retry-many", "--cause", cause), await cli("retry-many", "--cause", cause)]).toEqual([
    "Retried 1 run.\n",
    "Retried 0 runs.\n",
  ]);
  expect((await belfry.client.wait((await belfry.client.runs.get(failed.id)).retriedAs)).state).toBe("succeeded");
});
