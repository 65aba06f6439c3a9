// Walks every route, page and server action as the admin of one project, with the ids and names of another. They are
// found in the build and the table of operations, and their arguments by their schemas, so a new one needs no entry here.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { OPERATIONS } from "@/lib/api/openapi";
import { partsOf } from "@/lib/api/operation";
import { submitForm } from "../support/admin.js";
import { ownBelfry, sharedHttp } from "../support/fixtures.js";
import { ROOT, until } from "../support/machine.js";
import { addProject, callerOf } from "../support/projects.js";

// Each action then is its use case, with its schemas.
vi.mock("@/app/_server/action", () => ({ action: (useCase) => useCase }));
const modules = import.meta.glob("../../app/\\(console\\)/**/actions.ts", { eager: true });
const USE_CASES = Object.assign({}, ...Object.values(modules));

const built = (name) => JSON.parse(readFileSync(`${ROOT}/.next/${name}.json`, "utf8"));
const PAGES = Object.entries(built("app-path-routes-manifest")).flatMap(([file, path]) =>
  file.startsWith("/(console)") ? path : [],
);
const ACTIONS = Object.entries(built("server/server-reference-manifest").node).map(
  ([id, { exportedName: name, workers }]) => ({
    ...{ id, name },
    page:
      Object.keys(workers)[0]
        .replace(/^app(\/\(\w+\))?|\/page$/g, "")
        .replace(/\[.*?\]/, "none") || "/",
  }),
);

const http = await sharedHttp();
const action = { type: "shell", command: "true" };
const hour = Math.ceil(Date.now() / 3_600_000) * 3_600_000;

const ICS = Buffer.from("BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20270101\nEND:VEVENT\nEND:VCALENDAR");

/** Every kind of argument, with `ref` wherever something can be named. */
const argumentsWith = (ref) => [
  ...[ref, 1, "1", null, {}, "0 4 * * * true", '{"jobs": {}}'],
  ...["task", "tag", "queue", "search", "channel", "actor", "cursor", "parent"].map((key) => ({ [key]: ref })),
  ...[{ state: "queued,failed" }, { enabled: false }, { paused: true }, { seconds: 60 }, { force: "true" }],
  ...[{ runs: [{}] }, { from: "2020-01-01T00:00:00Z", to: "2020-01-03T00:00:00Z" }, { cron: "H H * * *", task: ref }],
  ...[
    { name: "made", action, queue: ref },
    { name: "made", action, notify: { channels: [ref] } },
    { name: "made", action: { type: "workflow", steps: [{ name: "call", task: ref }] } },
    { name: "made", action: { type: "workflow", steps: [{ name: "own", action, queue: ref }] } },
  ],
  ...[{ slots: 1 }, { cron: "0 9 * * *", calendar: { name: ref } }, { name: "made", action, pools: [ref] }, true, ICS],
  ...[{ from: "2020-01-01T00:00:00Z", to: "2999-01-01T00:00:00Z", tasks: [ref], tags: [ref], queues: [ref] }],
  ...[{ tasks: [], calendars: [], windows: [], pools: [], source: ref, prune: true }],
  ...[{ tasks: [], source: ref, prune: true }, { value: "x" }, { kind: "email", emails: ["x@example.com"] }],
  ...[{ channels: [ref] }, { onlyNew: false, seen: null }, { to: "x@example.com" }, { queues: [ref] }],
  ...[{ role: "admin" }, { name: "x", tasks: [ref] }, { name: "x", role: "admin", project: ref }],
  ...[
    { email: "x@example.com", role: "admin" },
    { email: "x@example.com", role: "admin", project: ref },
  ],
  ...[{ group: "x", role: "admin", project: ref }, { basedir: "/" }, { url: "mysql://nobody@127.0.0.1:9/none" }],
  ...["run", "disable", "delete"].map((change) => ({ ids: [ref], change, force: true })),
  ...[[{ id: ref, version: 1, delay: 5 }], { from: hour, to: hour + 3_600_000, maxDelaySeconds: 60 }],
];

const takes = (schema, value) => {
  try {
    return schema.safeParse(value).success;
  } catch {
    return false;
  }
};

/** Lists of arguments that pass these schemas, in which each argument takes each of its values once. */
function callsFor(schemas, ref) {
  const choices = schemas.map((schema) => {
    const passing = argumentsWith(ref).filter((value) => takes(schema, value));
    // A schema that takes any text is for an id or a name, or else for a file.
    return takes(schema, ref) && !takes(schema, {}) ? [ref] : passing;
  });
  if (choices.some((values) => values.length === 0)) return [];
  // Values that parse to the same are one.
  const calls = Array.from({ length: Math.max(1, ...choices.map(({ length }) => length)) }, (_, at) =>
    choices.map((values) => values[at % values.length]),
  );
  return [
    ...new Map(calls.map((args) => [JSON.stringify(args.map((one, at) => schemas[at].parse(one))), args])).values(),
  ];
}

/** Fills a project with one of everything. All its names hold "hidden", and what no request names holds "private". */
async function fill(team, project, queue) {
  await team.client.secrets.set("hidden_secret", "private value");
  await team.ok("PUT", "/channels/hidden-channel", { kind: "webhook", url: http.origin });
  await team.ok("PUT", "/default-recipients", { emails: ["private@example.com"] });
  await team.client.calendars.set("hidden-rule", { knownUntil: "2020-01-01" });
  await team.client.pools.set("hidden-rule", { slots: 1 });
  await team.client.windows.set("hidden-rule", { from: new Date(), to: "2999-01-01T00:00:00Z", tags: ["private"] });
  const task = {
    name: "hidden-task",
    ...{ calendar: { name: "hidden-rule" }, pools: ["hidden-rule"] },
    cron: `0 ${(new Date().getUTCHours() + 12) % 24} * * *`,
    queue,
    tags: ["hidden-tag"],
    remark: "private",
    notify: { channels: ["hidden-channel"] },
  };
  const gone = { name: "hidden-gone", action, queue };
  const unserved = { name: "private-task", action, queue: `${queue}-private`, cron: task.cron };
  await team.client.tasks.apply(
    [{ ...task, action: { type: "shell", command: "echo private; exit 1" } }, gone, unserved],
    { source: "hidden-source" },
  );
  // With a run, the pruner leaves its row alone.
  await team.run(gone.name);
  await team.client.tasks.delete(gone.name);
  const run = await team.run(task.name, { payload: "private", harvest: true });
  const waiting = await team.client.submit(unserved.name);
  await team.client.setQueuePaused(unserved.queue, true);
  const delivery = await until(async () => (await team.ok("GET", "/deliveries?state=sent")).items[0]);
  const token = await team.ok("POST", "/tokens", { name: "hidden-token", role: "viewer", project });
  const invitation = await team.ok("POST", "/invitations", { email: "private@example.com", role: "viewer", project });

  const names = [
    task.name,
    gone.name,
    "hidden_secret",
    "hidden-channel",
    "hidden-tag",
    "hidden-source",
    "hidden-token",
    "hidden-rule",
    queue,
    project,
  ];
  return [run.taskId, run.id, waiting.id, delivery.id, token.id, invitation.id, ...names];
}

async function rowsOf(belfry, project) {
  const own = [
    "tasks",
    "runs",
    "deliveries",
    "secrets",
    "channels",
    "invitations",
    "members",
    "project_queues",
    "rules",
    "audit",
  ];
  return Promise.all([
    ...own.map((table) => belfry.sql(`SELECT * FROM ${table} WHERE project = ?`, [project])),
    belfry.sql("SELECT * FROM projects WHERE name = ?", [project]),
    belfry.sql("SELECT id, role FROM api_tokens WHERE project = ? OR project IS NULL", [project]),
    ...["instance", "harvests", "group_roles"].map((table) => belfry.sql(`SELECT * FROM ${table}`)),
    belfry.sql("SELECT * FROM paused_queues WHERE name LIKE 'hidden%'"),
  ]);
}

test.concurrent.for([
  { own: "own", other: "default" },
  { own: "default", other: "hidden-project" },
])("the admin of $own finds and changes nothing of $other", { timeout: 1_200_000 }, async ({ own, other }, t) => {
  const queue = "hidden-queue";
  const belfry = await ownBelfry(t, { BELFRY_LOCAL_QUEUES: `default,own,${queue}` });
  const insider = await addProject(belfry, other, other === "default" ? [] : [queue, `${queue}-private`]);
  const outsider = await addProject(belfry, own);
  const refs = await fill(insider, other, queue);
  const cookie = await submitForm(
    (await outsider.ok("POST", "/invitations", { email: "outsider@example.com", role: "admin" })).url,
  );
  const before = await rowsOf(belfry, other);

  const send = async (path, init = {}) => {
    const response = await fetch(belfry.url + path, init);
    return { status: response.status, text: await response.text() };
  };
  const authorization = `Bearer ${outsider.token}`;
  const ways = [
    // With `rsc`, a page comes as its data, which is quicker than as HTML and holds no less.
    ...PAGES.map((page) => ({
      ...{ name: page, reads: true },
      callsFor: (ref) =>
        page.includes("[")
          ? [[ref]]
          : /^\/(runs|tasks|alerts|.*audit|.*new)$/.test(page)
            ? (ref.length === 26 ? ["task", "from"] : ["task", "tag", "queue", "search", "channel", "actor"]).map(
                (key) => ["", { [key]: ref }],
              )
            : page.includes("/rules/")
              ? [["", { name: ref }]]
              : [[]],
      call: ([id, query], project) =>
        send(`${page.replace(/\[.*?\]/, id)}?${new URLSearchParams({ ...query, project })}`, {
          headers: { cookie, rsc: "1" },
        }),
    })),
    ...Object.values(OPERATIONS)
      .filter(({ useCase }) => useCase)
      .map((operation) => {
        const { method, path, params, query, body } = partsOf(operation);
        return {
          ...{ name: operation.route, reads: method === "GET" },
          callsFor: (ref) => callsFor(operation.useCase.input, ref),
          call(args, project) {
            const search = new URLSearchParams({
              ...(query && args[params.length]),
              ...(path === "/metrics" && { tasks: true }),
              project,
            });
            const last = args.at(-1);
            const sent = body && (typeof last === "string" || last === ICS ? last : JSON.stringify(last));
            return send(`${path.replace(/\{\w+\}/g, args[0])}?${search}`, {
              method,
              body: sent,
              headers: { authorization },
            });
          },
        };
      }),
    ...ACTIONS.filter(({ name }) => USE_CASES[name]).map(({ id, name, page }) => ({
      name,
      callsFor: (ref) => callsFor(USE_CASES[name].input, ref),
      async call(args, project) {
        const headers = { "next-action": id, origin: belfry.url, cookie };
        const { text } = await send(`${page}?project=${project}`, {
          method: "POST",
          headers,
          body: JSON.stringify(args),
        });
        return {
          status: Number(/"ok":false,"status":(\d+)/.exec(text)?.[1] ?? (text.includes('"ok":true') ? 200 : 500)),
          text,
        };
      },
    })),
  ];

  const findings = [];
  // Reads go first: a write may put one of these names into the outsider's own project.
  for (const { name, reads, callsFor, call } of ways.toSorted((a, b) => Number(b.reads ?? 0) - Number(a.reads ?? 0))) {
    const calls = new Map(refs.flatMap((ref) => callsFor(ref).map((args) => [JSON.stringify(args), { ref, args }])));
    if (calls.size === 0) findings.push(`${name}: none of the arguments above fits it`);
    const [{ args: first } = {}] = calls.values();
    const tries = [
      ...[...calls.values()].map((one) => ({ ...one, project: "" })),
      ...(first ? [{ args: first, project: other }] : []),
    ];
    for (const { args, project } of tries) {
      const asked = JSON.stringify(args) + project;
      const { status, text } = await call(args, project);
      const unasked = refs.filter((ref) => ref !== "default" && !asked.includes(ref) && (reads || ref.length === 26));
      const shown = ["private", ...unasked].filter((word) => text.replaceAll("private, no-cache", "").includes(word));
      if (shown.length > 0 || status >= 500) findings.push(`${name} ${asked}: ${status} ${shown}`);
    }
  }
  expect(findings).toEqual([]);
  expect(await rowsOf(belfry, other)).toEqual(before);

  // The other project's things are refused in the same words as those that do not exist.
  for (const path of ["/tasks/REF", "/runs/REF", "/runs?task=REF", "/tasks?project=REF", "/projects/REF/members"]) {
    for (const ref of [refs[0], refs[1], other]) {
      const unknown = ref.replace(/..$/, ref.length === 26 ? "00" : "zz");
      const [real, none] = await Promise.all(
        [ref, unknown].map((one) => outsider.request("GET", path.replace("REF", one))),
      );
      expect([real.status, real.body.detail.replace(ref, unknown)]).toEqual([404, none.body.detail]);
    }
  }
  // The walk would have seen them.
  expect(JSON.stringify(await callerOf(belfry, { project: other }).ok("GET", "/runs"))).toContain("private");
});

test("the only actions that are no use case are about one's own account", () => {
  const own = ACTIONS.filter(({ name }) => !USE_CASES[name]).map(({ name }) => name);
  const sources = ["actions", "own-account"]
    .map((name) => readFileSync(`${ROOT}/app/(account)/${name}.ts`, "utf8"))
    .join();
  expect(own.filter((name) => !sources.includes(`function ${name}(`))).toEqual([]);
});
