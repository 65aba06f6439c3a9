import { describe, expect, test } from "vitest";
import { setProject } from "@/lib/usecases/projects/projects";
import { createTask } from "@/lib/usecases/tasks/edit";
import { addUser, submitForm } from "../support/admin.js";
import { sharedBelfry, sharedHttp, sharedSmtp } from "../support/fixtures.js";
import { ownDatabase } from "../support/in-process.js";
import { until } from "../support/machine.js";
import { addProject, callerOf } from "../support/projects.js";

const [smtp, http] = await Promise.all([sharedSmtp(), sharedHttp()]);
const belfry = await sharedBelfry({ SMTP_URL: smtp.url, BELFRY_LOCAL_QUEUES: "default,red,blue,jobs,old,left,right" });
const admin = callerOf(belfry);
const [red, blue] = [await addProject(belfry, "red"), await addProject(belfry, "blue", ["blue", "far"])];
const action = { type: "shell", command: "true" };
const namesIn = ({ items }) => items.map(({ name }) => name);

describe.concurrent("projects", () => {
  test("use the same names for tasks, secrets and channels, at the same moment", async () => {
    const teams = await Promise.all(
      Object.entries({ default: admin, red, blue }).map(async ([project, team]) => {
        const hook = http.on();
        await team.client.secrets.set("WORD", `word-of-${project}`);
        await team.ok("PUT", "/channels/ops", { kind: "webhook", url: hook.url });
        await team.ok("PUT", "/default-recipients", { channels: ["ops"] });
        const task = await team.shell("nightly", 'echo "$WORD" | tr a-z A-Z; exit 1', {
          env: { WORD: "{{secret.WORD}}" },
        });
        expect(task).toMatchObject({ project, queue: project });
        return { project, team, hook };
      }),
    );
    // One claim takes all three.
    const runAt = new Date(Date.now() + 1000);
    for (const { project, team, hook, run } of await Promise.all(
      teams.map(async (one) => ({ ...one, run: await one.team.run("nightly", { runAt }) })),
    )) {
      expect(run).toMatchObject({ project, output: `WORD-OF-${project.toUpperCase()}\n` });
      await until(() => hook.bodies().length > 0);
      const url = `${belfry.url}/runs/${run.id}${project === "default" ? "" : `?project=${project}`}`;
      expect(hook.bodies()).toMatchObject([{ url, task: { project }, run: { id: run.id } }]);
      await until(async () => (await team.ok("GET", "/channels")).items.find(({ name }) => name === "ops").lastSentAt);
    }
    expect(await red.metrics()).toContain('belfry_runs_total{outcome="failed"} 1\n');

    // A stored value cannot be moved to another project either.
    const [{ sealed }] = await belfry.sql("SELECT sealed FROM secrets WHERE project = 'red' AND name = 'WORD'");
    await belfry.sql("UPDATE secrets SET sealed = ? WHERE project = 'blue' AND name = 'WORD'", [sealed]);
    expect((await blue.ok("GET", "/secrets")).items).toMatchObject([{ name: "WORD", readable: false }]);
  });

  test("that alert one address get a digest each", async () => {
    const teams = { left: await addProject(belfry, "left"), right: await addProject(belfry, "right") };
    const email = "both@example.com";
    await Promise.all(
      Object.entries(teams).map(async ([name, team]) => {
        await team.shell(`of-${name}`, "exit 1", { notify: { emails: [email] }, maxConcurrent: null });
        const runAt = new Date(Date.now() + 500);
        await team.client.submitMany(`of-${name}`, Array(12).fill({ runAt }));
      }),
    );
    const mailsOf = (name) => smtp.to(email).filter(({ subject }) => subject.startsWith(`[Belfry] ${name}: `));
    await until(() =>
      Object.keys(teams).every((name) => mailsOf(name).some(({ subject }) => / alerts: /.test(subject))),
    );
    for (const [name, other] of [
      ["left", "right"],
      ["right", "left"],
    ]) {
      for (const { text } of mailsOf(name)) {
        expect([text.includes(`?project=${name}`), text.includes(`of-${other}`)]).toEqual([true, false]);
      }
    }
  });

  test("run work only on their own queues, which change hands only while unused", async () => {
    const refusal = async (team, ...request) => (await team.request(...request)).body;
    expect(await refusal(blue, "POST", "/tasks", { name: "a", action, queue: "default" })).toMatchObject({
      status: 422,
      errors: [{ path: "queue", message: expect.stringContaining("Its queues are: blue, far.") }],
    });
    expect((await refusal(admin, "POST", "/tasks", { name: "a", action, queue: "far" })).detail).not.toContain("blue");
    const tasks = [{ name: "a", action, queue: "red" }];
    expect((await refusal(blue, "POST", "/apply", { tasks, dryRun: true })).errors).toMatchObject([
      { path: "tasks.0.queue" },
    ]);
    expect(await blue.status("POST", "/imports/crontab?queue=red", "* * * * * true")).toBe(422);

    await blue.shell("mover", "true", { queue: "far", enabled: false });
    expect(await blue.status("PATCH", "/tasks/mover", { queue: "red" })).toBe(422);
    const give = (name, ...queues) => admin.status("PUT", `/projects/${name}`, { queues });
    await admin.shell("idle", "true", { queue: "spare", enabled: false });
    expect([await give("third", "far"), await give("third", "spare"), await give("blue", "blue")]).toEqual([
      409, 409, 409,
    ]);
    await admin.client.tasks.create({ name: "pulse", cron: "@daily", action: { type: "heartbeat" }, queue: "quiet" });
    expect(await give("third", "quiet")).toBe(409);
    await admin.client.tasks.delete("pulse");
    expect(namesIn(await admin.ok("GET", "/projects"))).not.toContain("third");
    expect(await blue.client.tasks.update("mover", { queue: null })).toMatchObject({ queue: "blue" });
    expect([await give("blue", "blue"), await give("third", "far", "far")]).toEqual([200, 200]);
    expect([
      await give("Third"),
      await give("a b"),
      await blue.status("PUT", "/projects/blue", { queues: [] }),
    ]).toEqual([422, 422, 403]);
  });

  test("are chosen by the token, the query or an id, and what a reply adds is ignored", async () => {
    const { client } = callerOf(belfry, { project: "red" });
    await client.tasks.apply([{ name: "applied", action }], { source: "git" });
    await blue.client.tasks.apply([{ name: "applied", action }], { source: "git" });
    await admin.client.tasks.apply([], { source: "git", prune: true });
    expect(await blue.client.tasks.apply([], { source: "git", prune: true })).toMatchObject({ deleted: ["applied"] });

    const task = await red.client.tasks.get("applied");
    expect(await admin.client.tasks.get(task.id)).toEqual(task);
    const asked = [
      `/tasks/${task.id}?project=blue`,
      "/tasks/applied",
      "/tasks?project=none",
      "/tasks?project=%E4%B8%AD",
    ];
    for (const path of asked) expect(await admin.status("GET", path)).toBe(404);
    expect(await blue.client.tasks.create({ ...task, queue: undefined })).toMatchObject({ project: "blue" });

    const cli = async (...args) => (await belfry.command(args, { input: "@daily echo hi\n" }).ended).stdout;
    expect(await cli("import", "crontab", "-", "--project", "red", "--json")).toContain('"queue": "red"');
    expect(JSON.parse(await cli("tasks", "--project", "red", "--tag", "crontab", "--json"))).toMatchObject([
      { project: "red" },
    ]);
    expect(await cli("projects")).toMatch(/red +admin +red/);
  });

  test("are deleted once they have no tasks, and leave nothing to a later one of that name", async () => {
    const old = await addProject(belfry, "old");
    await old.client.secrets.set("OLD", "value");
    await old.ok("PUT", "/channels/old", { kind: "webhook", url: http.origin });
    await old.shell("past", "echo past; exit 1", { notify: { channels: ["old"] } });
    const { id } = await old.run("past", { harvest: true });
    expect([await admin.status("DELETE", "/projects/old"), await admin.status("DELETE", "/projects/default")]).toEqual([
      409, 409,
    ]);
    await old.client.tasks.delete("past");
    await belfry.client.projects.delete("old");
    expect([await admin.status("DELETE", "/projects/old"), await old.status("GET", "/tasks")]).toEqual([404, 401]);

    const later = await addProject(belfry, "old");
    for (const list of ["runs", "secrets", "channels", "deliveries"])
      expect((await later.ok("GET", `/${list}`)).items).toEqual([]);
    expect((await later.ok("GET", "/audit")).items).toMatchObject([{ action: "token.create" }]);
    expect([await later.status("GET", `/runs/${id}`), await later.status("GET", "/tasks/past/revisions")]).toEqual([
      404, 404,
    ]);
    expect(await later.metrics()).toContain('belfry_runs_total{outcome="failed"} 0\n');
    expect((await admin.ok("GET", "/audit?topic=task")).items).toContainEqual(
      expect.objectContaining({ subject: "past", project: null }),
    );
  });

  test("give a token for named tasks their runs, and nothing else", async () => {
    const team = await addProject(belfry, "jobs");
    await team.shell("Resize", 'echo "$BELFRY_QUEUED_BY"');
    await team.shell("payroll", "echo figures");
    const make = (request) => team.request("POST", "/tokens", { name: "app", ...request });
    expect((await make({ tasks: ["resize", "resiez"] })).body.errors).toMatchObject([{ path: "tasks.1" }]);
    expect((await make({ tasks: ["resize"], role: "editor" })).status).toBe(422);
    const { body: made } = await make({ tasks: ["resize"] });
    expect(made).toMatchObject({ role: "operator", project: "jobs", tasks: ["Resize"] });

    const app = callerOf(belfry, made);
    const [own, other] = [await app.run("resize", { harvest: true }), await team.run("payroll", { harvest: true })];
    expect(own).toMatchObject({ queuedBy: { kind: "token", name: "app" }, output: "app\n" });
    const later = await Promise.all(
      ["resize", "payroll"].map((name) => team.client.submit(name, { delaySeconds: 600 })),
    );
    expect((await app.client.runs.list()).items.map(({ id }) => id)).toEqual([later[0].id, own.id]);
    expect((await app.ok("POST", "/queues/jobs/harvest")).items).toMatchObject([{ id: own.id }]);
    await app.client.ack(own.id);
    expect(await app.client.cancelMany({ state: "queued" })).toEqual({ count: 1 });

    const hidden = [
      `GET /runs/${other.id}`,
      `GET /runs/${other.id}?wait=1`,
      `GET /runs/${other.id}/output`,
      `POST /runs/${other.id}/ack`,
    ];
    for (const line of [
      ...hidden,
      `POST /runs/${later[1].id}/cancel`,
      "POST /tasks/payroll/runs",
      "GET /runs?task=payroll",
    ]) {
      expect([line, await app.status(...line.split(" "))]).toEqual([line, 404]);
    }
    const allowed = [];
    for (const [path, methods] of Object.entries((await admin.ok("GET", "/openapi.json")).paths)) {
      for (const method of path.startsWith("/api/v1") ? Object.keys(methods) : []) {
        const status = await app.status(method.toUpperCase(), path.slice(7).replace(/\{\w+\}/g, "none"));
        if (status !== 403) allowed.push(methods[method].operationId);
      }
    }
    expect(allowed.sort().join(" ")).toBe(
      "ack cancel cancelMany getOutput getRun getStep harvest listCauses listRuns retryMany submit submitMany",
    );
  });

  test("let their admin give roles there alone", async () => {
    expect(await red.ok("POST", "/tokens", { name: "own", role: "admin" })).toMatchObject({ project: "red" });
    const elsewhere = (path, request) =>
      Promise.all([null, "blue"].map((project) => red.status("POST", path, { ...request, project })));
    expect(await elsewhere("/tokens", { name: "a", role: "viewer" })).toEqual([403, 404]);
    expect(await elsewhere("/invitations", { email: "a@example.com", role: "viewer" })).toEqual([403, 404]);

    const email = "twice@example.com";
    const [first, second] = await Promise.all(
      [red, blue].map((team) => team.ok("POST", "/invitations", { email, role: "editor" })),
    );
    const cookie = await submitForm(first.url);
    const projectsOf = async () =>
      (await (await fetch(`${belfry.url}/api/v1/projects`, { headers: { cookie } })).json()).items;
    expect(await projectsOf()).toEqual([{ name: "red", queues: ["red"], role: "editor" }]);
    // Whoever holds the other link must not get into that account.
    expect(await submitForm(second.url)).toBeUndefined();
    expect(await projectsOf()).toHaveLength(1);
    await submitForm(second.url, {}, { cookie });
    expect(await projectsOf()).toMatchObject([{ name: "blue" }, { name: "red" }]);

    await red.client.projects.setMember("red", email, "viewer");
    await blue.client.projects.removeMember("blue", email);
    expect(await projectsOf()).toMatchObject([{ name: "red", role: "viewer" }]);
    expect(await blue.status("DELETE", `/projects/blue/members/${email}`)).toBe(404);
    expect(await red.client.projects.members("red")).toMatchObject([{ email, role: "viewer" }]);

    // A role in the instance holds in every project, and a project can only add to it.
    const operator = await addUser(belfry, "operator");
    await belfry.client.projects.setMember("blue", "operator@example.com", "viewer");
    const { items } = await (await fetch(`${belfry.url}/api/v1/projects`, { headers: { cookie: operator } })).json();
    expect(new Set(items.map(({ role }) => role))).toEqual(new Set(["operator"]));
  });

  test("never take a queue in the moment in which a task is put there", async (t) => {
    const context = await ownDatabase(t);
    for (let round = 0; round < 20; round++) {
      const queue = `q${round}`;
      const both = [
        () => createTask(context, { name: queue, action, queue }),
        () => setProject(context, queue, { queues: [queue] }),
      ];
      const outcomes = await Promise.allSettled((round % 2 ? both : both.reverse()).map((start) => start()));
      expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
    }
  });
});
