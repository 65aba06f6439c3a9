import fc from "fast-check";
import { set } from "react-hook-form";
import { expect, test } from "vitest";
import { followsShebang, fromDraft, repeatedPair, toDraft } from "@/app/(console)/tasks/_form/draft";
import { readList, writeList } from "@/app/(console)/tasks/_form/list-text";
import { rebase } from "@/app/(console)/tasks/_form/rebase";
import { blankTask, parseTask } from "@/lib/core/tasks/task";

const saved = (draft, base) => JSON.parse(JSON.stringify(parseTask(fromDraft(draft, base), "UTC")));

/** The draft of a task, after typing into the fields at these paths. */
function edited(base, typed) {
  const draft = toDraft(base);
  for (const [path, value] of Object.entries(typed)) set(draft, path, value);
  return draft;
}

const odd = parseTask(
  {
    name: "odd",
    action: { type: "http", url: "http://127.0.0.1/", method: "POST", body: "", headers: {} },
    cron: "H 2 * * *",
    tags: ["a, b"],
    notify: { when: ["keyword", "failure"], keywords: [" x, y "], webhooks: ["http://127.0.0.1/a,b"] },
    spread: { method: "mod", value: 7 },
    maxConcurrent: null,
  },
  "UTC",
);

test("an edit changes only what was touched, also where typing could not spell the rest", () => {
  expect(saved({ ...toDraft(odd), remark: "new" }, odd)).toEqual({ ...odd, remark: "new" });
});

test("numbers and lists are read as people type them", () => {
  const base = blankTask("UTC");
  const typed = {
    name: "a",
    "action.command": "true",
    retries: " ３ ",
    timeoutSeconds: "",
    tags: "a， b,",
    "notify.webhooks": " http://a/1, http://b/2\n\n",
  };
  expect(saved(edited(base, typed), base)).toMatchObject({
    retries: 3,
    timeoutSeconds: 3600,
    tags: ["a", "b"],
    notify: { webhooks: ["http://a/1", "http://b/2"] },
  });
  expect(() => saved(edited(base, { ...typed, timeoutSeconds: "1,5" }), base)).toThrow(
    "timeoutSeconds: Must be a number",
  );
});

test("a new #! line is followed, and one that a task has ignored so far is not", () => {
  const typed = (base, command) =>
    saved(edited(base, { "action.command": command, "action.shebang": followsShebang(toDraft(base), command) }), base);
  const older = parseTask({ name: "a", action: { type: "shell", command: "#!/bin/bash -e\ntrue" } }, "UTC");
  expect(typed(older, "#!/bin/bash -e\nfalse").action).not.toHaveProperty("shebang");
  const pasted = typed(older, "\n#!/usr/bin/env python3\r\npass");
  expect(pasted.action.shebang).toBe(true);
  expect(typed(pasted, "#!/usr/bin/env python3\nprint(1)").action.shebang).toBe(true);
  expect(typed(pasted, "true").action).not.toHaveProperty("shebang");
});

test("two people's edits are merged, and a field that both changed is named", () => {
  const mine = { base: odd, version: 1, draft: { ...toDraft(odd), remark: "mine", retries: "2" } };
  const { editing, clashes } = rebase(mine, { ...odd, version: 2, remark: "theirs", priority: 5 });
  expect(editing).toMatchObject({ version: 2, draft: { remark: "mine", retries: "2", priority: "5" } });
  expect(clashes).toEqual([{ path: "remark", theirs: ["theirs"] }]);
});

const shell = parseTask({ name: "a", action: { type: "shell", command: "old", cwd: "/srv" } }, "UTC");
const http = { type: "http", url: "http://127.0.0.1/new", method: "GET" };
const watching = { ...shell, notify: { when: ["keyword"], keywords: ["x"] } };

test.each([
  ["their type", shell, { "action.command": "mine" }, { action: http }, "action.type", ["http", http.url]],
  [
    ...["my type", shell, { "action.type": "http", "action.url": http.url }],
    ...[{ action: { ...shell.action, command: "theirs" } }, "action.type", ["theirs"]],
  ],
  [
    "their method",
    odd,
    { "action.body": "mine" },
    { action: { ...odd.action, method: "GET" } },
    "action.method",
    ["GET"],
  ],
  ["their event", watching, { "notify.keywords": "x\ny" }, { notify: {} }, "notify.when.keyword", [false, ""]],
  ["their spread", odd, { "spread.seconds": "60" }, { spread: null }, "spread.method", ["", ""]],
])("%s hides no edit of the other side: the clash is named, and mine is kept", (_, task, typed, edit, path, theirs) => {
  const base = parseTask(task, "UTC");
  const mine = { base, version: 1, draft: edited(base, typed) };
  const { editing, clashes } = rebase(mine, { ...parseTask({ ...base, ...edit, retries: 4 }, "UTC"), version: 2 });
  expect(clashes).toEqual([{ path, theirs }]);
  expect(saved(editing.draft, editing.base)).toEqual({ ...saved(mine.draft, base), retries: 4 });
});

test("a type that only the other side touched is taken over", () => {
  const mine = { base: shell, version: 1, draft: { ...toDraft(shell), remark: "mine" } };
  const { editing, clashes } = rebase(mine, { ...parseTask({ ...shell, action: http }, "UTC"), version: 2 });
  expect(clashes).toEqual([]);
  expect(saved(editing.draft, editing.base)).toMatchObject({ action: http, remark: "mine" });
});

test("a keyword, tag or webhook with a comma stays whole when another is added", () => {
  const webhooks = ["http://a/?to=x,http://b", "http://a/x, http://c,"];
  const base = { ...odd, notify: { ...odd.notify, webhooks } };
  const draft = toDraft(base);
  draft.tags += ", c";
  draft.notify.keywords += '\n"disk full, sorry", "level":"error"';
  draft.notify.webhooks += "\nhttp://d/?to=y,http://e";
  expect(saved(draft, base)).toMatchObject({
    tags: ["a, b", "c"],
    notify: {
      keywords: [" x, y ", "disk full, sorry", '"level":"error"'],
      webhooks: [...webhooks, "http://d/?to=y,http://e"],
    },
  });
});

test("any list is read back as it was written", () => {
  const item = fc.string({ unit: fc.constantFrom(...'ab"" ,;，\n\\'), minLength: 1, maxLength: 6 });
  const check = (items, separator) => void expect(readList(writeList(items, separator))).toEqual(items);
  fc.assert(fc.property(fc.array(item), fc.constantFrom(", ", "\n"), check), { seed: 1, numRuns: 3000 });
});

test("a workflow's steps and parameters come through the form as they were, also when they are touched", () => {
  const action = { type: "shell", command: "true" };
  const values = fc.array(
    fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom("5", "true", "", " a", "{{run.id}}", '"a"')),
    { minLength: 1, maxLength: 3 },
  );
  const property = fc.property(values, (list) => {
    const steps = [
      { name: "a", action, forEach: list, payload: { one: list[0] }, maxConcurrent: 2 },
      {
        name: "b",
        needs: ["a"],
        task: "t",
        if: { value: "{{payload.x}}", in: list },
        payload: list,
        fanOut: { shards: 2 },
      },
      {
        name: "c",
        needs: ["a", "b"],
        approval: { message: "Go?" },
        if: { value: "{{params.id}}", notEquals: "12" },
        when: "always",
      },
    ];
    const parameters = [
      { name: "id", default: "007" },
      { name: "n", type: "number", min: -1, default: 0 },
    ];
    const task = JSON.parse(
      JSON.stringify(parseTask({ name: "w", action: { type: "workflow", steps }, parameters }, "UTC")),
    );
    const touched = {
      "action.steps.0.name": "first",
      "action.steps.1.name": "b ",
      "action.steps.2.name": "c ",
      "parameters.0.name": "id ",
      "parameters.1.name": "n ",
    };
    const expected = JSON.parse(
      JSON.stringify(task).replaceAll('"name":"a"', '"name":"first"').replaceAll('"needs":["a"', '"needs":["first"'),
    );
    expect(saved(edited(task, touched), task)).toEqual(expected);
  });
  fc.assert(property, { seed: 19 });
});

const workflowOf = (step) =>
  parseTask({ name: "flow", action: { type: "workflow", steps: [{ name: "one", ...step }] } }, "UTC");

test("an edit of a step keeps a rule against retries that the form does not show", () => {
  const base = workflowOf({ action: { type: "module", file: "job.mjs" }, retries: 3, noRetryOn: { exitCodes: [2] } });
  const [step] = saved(edited(base, { "action.steps.0.timeoutSeconds": "5" }), base).action.steps;
  expect(step).toMatchObject({ timeoutSeconds: 5, noRetryOn: { exitCodes: [2] } });
});

test("a name that is repeated in a hidden list does not block saving", () => {
  const draft = toDraft(workflowOf({ task: "other", payload: { a: 1 } }));
  const [step] = draft.action.steps;
  step.payload.push(step.payload[0]);
  expect(repeatedPair(draft)).toEqual({ path: "action.steps.0.payload", name: "a" });
  step.kind = "approval";
  expect(repeatedPair(draft)).toBeUndefined();
});
