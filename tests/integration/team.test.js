import { describe, expect, test } from "vitest";
import { insertRows } from "@/lib/store/batch";
import { foldCounters, readCounters } from "@/lib/store/counters";
import { inProject } from "@/lib/store/scope";
import { createTask } from "@/lib/usecases/tasks/edit";
import { createClient } from "../../dist/client.js";
import { addUser, signUp, submitForm } from "../support/admin.js";
import { TOKEN } from "../support/belfry.js";
import { ownBelfry, sharedBelfry } from "../support/fixtures.js";
import { ownDatabase } from "../support/in-process.js";
import { until } from "../support/machine.js";

const belfry = await sharedBelfry();
const { ok, request, shell, client, url } = belfry;

const statusWith = async (headers, path = "/tasks") => (await fetch(`${url}/api/v1${path}`, { headers })).status;

describe.concurrent("a team", () => {
  test("an invitation works once, and not when withdrawn, replaced or expired", async () => {
    const invite = (email) => ok("POST", "/invitations", { email, role: "viewer" });
    const [replaced, good, withdrawn, expired] = [
      ...[await invite("New@Example.com"), await invite("new@example.com")],
      ...[await invite("w@example.com"), await invite("e@example.com")],
    ];
    await ok("DELETE", `/invitations/${withdrawn.id}`);
    await belfry.sql("UPDATE invitations SET expiresAt = 1 WHERE id = ?", [expired.id]);
    const cookies = (await Promise.all([submitForm(good.url), submitForm(good.url)])).filter(Boolean);
    expect(cookies).toHaveLength(1);
    for (const dead of [replaced, good, withdrawn, expired]) {
      expect(await (await fetch(dead.url)).text()).not.toContain('name="password"');
    }
    expect((await request("POST", "/invitations", { email: "new@example.com", role: "admin" })).status).toBe(409);

    const [cookie] = cookies;
    expect(await statusWith({ cookie }, "/secrets")).toBe(403);
    await ok("PATCH", "/users/new@example.com", { role: "editor" });
    expect(await statusWith({ cookie }, "/secrets")).toBe(200);
    await ok("DELETE", "/users/new@example.com");
    expect(await statusWith({ cookie })).toBe(401);
  });

  test("the last admin stays, even when two remove each other at once", async () => {
    await addUser(belfry, "viewer");
    await signUp(belfry.web.log);
    await addUser(belfry, "admin", "second@example.com");
    for (const by of ["admin", "second"]) {
      const { id } = await ok("POST", "/invitations", { email: `by-${by}@example.com`, role: "admin" });
      await belfry.sql("UPDATE invitations SET createdBy = ? WHERE id = ?", [`${by}@example.com`, id]);
    }
    // A role that stays as it is withdraws nothing.
    const { id } = await ok("POST", "/invitations", { email: "kept@example.com", role: "viewer" });
    await belfry.sql("UPDATE invitations SET createdBy = 'viewer@example.com' WHERE id = ?", [id]);
    const { role } = (await ok("GET", "/users")).items.find(({ email }) => email === "viewer@example.com");
    await ok("PATCH", "/users/viewer@example.com", { role });
    await ok("DELETE", `/invitations/${id}`);

    const replies = await Promise.all([
      request("DELETE", "/users/admin@example.com"),
      request("PATCH", "/users/second@example.com", { role: "editor" }),
    ]);
    expect(replies.filter(({ status }) => status === 409)).toHaveLength(1);
    const admins = (await ok("GET", "/users")).items.filter(({ role }) => role === "admin").map(({ email }) => email);
    const invitations = (await ok("GET", "/invitations")).items.filter(({ email }) => email.startsWith("by-"));
    expect([admins.length, invitations.map(({ createdBy }) => createdBy)]).toEqual([1, admins]);
  });

  test("a token notes its last use, expires, and can be revoked", async () => {
    const expiresAt = new Date(Date.now() + 3_600_000).toISOString();
    const { id, token } = await ok("POST", "/tokens", { name: "ci", role: "viewer", expiresAt });
    const headers = { authorization: `Bearer ${token}` };
    expect(await statusWith(headers)).toBe(200);
    await until(async () => (await ok("GET", "/tokens")).items.find((one) => one.id === id).lastUsedAt);
    await belfry.sql("UPDATE api_tokens SET expiresAt = 1000 WHERE id = ?", [id]);
    expect((await request("GET", "/tasks", undefined, headers)).body.detail).toMatch(/expired at 1970/);
    await ok("DELETE", `/tokens/${id}`);
    expect((await request("GET", "/tasks", undefined, headers)).body.detail).toMatch(/missing or wrong/);
  });

  test("the audit log says who did what to a task, and its revisions how it changed", async () => {
    const { token } = await ok("POST", "/tokens", { name: "deploy", role: "editor" });
    const deploy = createClient({ url, token });
    const task = await shell("echo one");
    await deploy.tasks.update(task.id, { action: { command: "echo two", env: { A: "b" } }, retries: 1 });
    await deploy.tasks.update(task.id, { retries: 1 });
    await expect(deploy.tasks.update(task.id, { retries: -1 })).rejects.toThrow();
    const ran = await belfry.run(task, { idempotencyKey: "once" });
    await client.submit(task.id, { idempotencyKey: "once" });
    const [later] = await deploy.submitMany(task.id, [{ delaySeconds: 99 }, { delaySeconds: 99 }]);
    for (const id of [later.id, ran.id]) await deploy.cancel(id);
    await client.tasks.delete(task.id);

    // As when the pruner has removed the last of it.
    await belfry.sql("DELETE FROM tasks WHERE id = ?", [task.id]);
    const { items } = await ok("GET", `/audit?task=${task.name}`);
    expect(items[0].changes).toContainEqual({ path: "action.command", from: "echo two", to: null });
    expect(
      items.map(({ actor, action, version, runId, count }) => [actor.name, action, version ?? runId ?? count]),
    ).toEqual([
      ["BELFRY_ADMIN_TOKEN", "task.delete", 3],
      ["deploy", "run.cancel", later.id],
      ["deploy", "run.submit", 2],
      ["BELFRY_ADMIN_TOKEN", "run.submit", ran.id],
      ["deploy", "task.update", 2],
      ["BELFRY_ADMIN_TOKEN", "task.create", 1],
    ]);
    const { nextCursor } = await ok("GET", `/tasks/${task.id}/revisions?limit=1`);
    const [revision] = (await ok("GET", `/tasks/${task.id}/revisions?cursor=${nextCursor}`)).items;
    expect([ran.taskVersion, revision.changes]).toEqual([
      revision.version,
      [
        { path: "action.command", from: "echo one", to: "echo two" },
        { path: "action.env.A", from: null, to: "b" },
        { path: "retries", from: 0, to: 1 },
      ],
    ]);
  });

  test("a change that cannot be audited is not made", async (context) => {
    const own = await ownDatabase(context);
    await own.belfry.sql("DROP TABLE audit");
    await expect(createTask(own, { name: "a", action: { type: "shell", command: "true" } })).rejects.toThrow();
    expect(await own.db.models.task.count()).toBe(0);
  });

  test("metrics count every scheduler's work, and name no task unless asked to", async (context) => {
    const own = await ownBelfry(context);
    async function scrape(query = "") {
      const response = await fetch(`${own.url}/metrics${query}`, { headers: { authorization: `Bearer ${TOKEN}` } });
      const samples = [...(await response.text()).matchAll(/^belfry_(.*) (\S+)$/gm)];
      return Object.fromEntries(samples.map(([, series, value]) => [series, Number(value)]));
    }
    await own.run(own.shell("sleep 0.6", { name: 'a "quoted\\ name' }));
    const before = Object.keys(await scrape());
    await own.scheduler.stop();
    await own.up("scheduler");
    await own.run(own.shell("exit 1", { name: "bad", notify: { emails: "a@example.com" } }));
    expect(Object.keys(await scrape())).toEqual(before);

    await own.client.submitMany((await own.shell("true", { queue: "gpu" })).id, [{}, {}]);
    await until(async () => (await scrape()).delivery_errors_total > 0);
    const now = await scrape("?tasks=true");
    expect(now).toMatchObject({
      ...{ 'runs_total{outcome="succeeded"}': 1, 'runs_total{outcome="failed"}': 1, 'runs_total{outcome="lost"}': 0 },
      ...{ 'run_lateness_seconds_bucket{le="+Inf"}': 2, run_duration_seconds_count: 2, deliveries_pending: 1 },
      ...{ 'queue_depth{queue="gpu"}': 2, 'queue_executors{queue="gpu"}': 0, schedulers: 1, executors: 1 },
      'task_consecutive_failures{task="bad"}': 1,
    });
    expect(now['run_duration_seconds_bucket{le="0.5"}']).toBeLessThan(2);
    expect(now.run_duration_seconds_sum).toBeGreaterThan(0.6);
    expect(now['queue_oldest_wait_seconds{queue="gpu"}']).toBeGreaterThan(0);
    expect(now[String.raw`task_last_success_timestamp_seconds{task="a \"quoted\\ name"}`]).toBeGreaterThan(1e9);
  });

  test("the counters of past processes are folded, and keep their sum", async (context) => {
    const { db } = await ownDatabase(context);
    const rows = Array.from({ length: 2000 }, (_, index) => ({
      writer: `w${index >> 4}`,
      name: `c${index % 16}`,
      amount: 2,
    }));
    await insertRows(db, "counters", rows);
    while (await foldCounters(db));
    expect([(await db.models.counter.count()) < 1500, (await readCounters(inProject(db, "default")))("c3")]).toEqual([
      true,
      250,
    ]);
  });
});
