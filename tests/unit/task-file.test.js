import fc from "fast-check";
import { expect, test } from "vitest";
import { adviceFor, readTaskFile, writeTaskFile } from "@/cli/task-file/format";
import { parseTask } from "@/lib/core/tasks/task";

const file = (...lines) => ["tasks:", "  - name: a", ...lines.map((line) => `    ${line}`), ""].join("\n");
const shell = (...lines) => file("action:", "  type: shell", ...lines.map((line) => `  ${line}`));
const only = (text) => readTaskFile(text)[0].tasks[0];

test("a value means what was typed, by the key that it has", () => {
  const env = "env: { PORT: 8080, ID: 007, V: 1.10, DEBUG: True, NO: no, BIG: 12345678901234567890, E: 1e3, NONE: }";
  const task = only(`${shell("command: true", env)}    enabled: no\n    retries: "2"\n    tags: [2027, off]\n`);
  expect(parseTask(task, "UTC")).toMatchObject({ enabled: false, retries: 2, tags: ["2027", "off"] });
  expect(task.action).toEqual({
    ...{ type: "shell", command: "true" },
    env: {
      PORT: "8080",
      ID: "007",
      V: "1.10",
      DEBUG: "True",
      NO: "no",
      BIG: "12345678901234567890",
      E: "1e3",
      NONE: "",
    },
  });
  const http = file("action: { type: http, successStatus: 200, followRedirects: Off }", "notify: { repeat: yes }");
  expect(only(http)).toMatchObject({
    action: { successStatus: "200", followRedirects: false },
    notify: { repeat: true },
  });
  expect(only(file("cron:", "maxConcurrent: null", "remark: null"))).toMatchObject({
    ...{ cron: null, maxConcurrent: null, remark: null },
  });
});

test("one anchor can be a number here and text there, also through a merge", () => {
  const text = `x-n: &n 010\nx-base: &base { retries: *n, action: { env: { N: *n } } }\n${file("<<: *base")}`;
  expect(only(text)).toEqual({ name: "a", retries: 10, action: { env: { N: "010" } } });
});

test("every document is read, with its own source and true lines", () => {
  const lists = readTaskFile(`---\nsource: 1\n${file()}---\n# none\n---\n- name: b\n  retries: 1\n---\n`);
  expect(lists).toMatchObject([{ source: "1", tasks: [{ name: "a" }] }, { tasks: [{ name: "b" }] }]);
  expect(lists[1].lineOf(0, ["retries"])).toBe(9);
});

test.each([
  [shell("command: ! grep -q X f"), /^line 5: YAML drops a !/],
  [shell("command: !grep -q X f"), /^line 5: YAML drops a !/],
  [shell("command: &>/dev/null job"), /^line 5: YAML drops a &/],
  [shell('command: echo "build #12"'), /^line 5: .*comment/],
  [shell("command: echo 'a # b'"), /^line 5: .*comment/],
  [shell("command: echo error: none"), /^line 5: .*needs quotes/],
  [`x-at: &at "@daily"\n${file("cron: *at")}\tretries: 1\n`, /^line 5: Tabs/],
  [file("cron: @daily"), /^line 3: .*needs quotes/],
  [file("cron: * * * * *"), /^line 3: .*needs quotes/],
  [file("cron: *nightly"), /^line 3: The alias \*nightly/],
  [file("notify: &a { a: *a }"), /^line 3: The alias \*a/],
  [`${file()}sorce: git\n`, /^line 3: .*Unknown key "sorce"/],
  [`\`\`\`yaml\n${file()}\`\`\`\n`, /^line 1: .*Markdown/],
  [`source:\u00a0git\n${file()}`, /^line 1: .*no-break/],
  [`${file()}source:\n`, /^line 3: source: /],
  ["---\n---\n", /empty/],
])("what YAML would change is refused at its line: %#", (text, message) => {
  expect(() => readTaskFile(text)).toThrow(message);
});

test.each([
  ["command: notify #ops", [5]],
  ["env:\n        PASSWORD: #secret", [6]],
  ["command: backup # Bob's", []],
  ["command: echo it\\'s \"a'b\" # fine", []],
  ['command: "echo #12" #note', []],
])("%s has warnings at the lines %j", (line, lines) => {
  expect(readTaskFile(shell(line))[0].warnings.map((warning) => warning.line)).toEqual(lines);
});

test.each([
  ["timeout", "Did you mean timeoutSeconds, a number of seconds?"],
  ["max_concurrent", "Did you mean maxConcurrent?"],
  ["schedule", "Did you mean cron?"],
  ["command", "Did you mean action.command?"],
  ["notify.email", "Did you mean emails?"],
  ["action.steps.0.timeout", "Did you mean timeoutSeconds, a number of seconds?"],
  ["parameters.1.Default", "Did you mean default?"],
  ["colour", undefined],
])("the unknown key %s gets the advice %s", (path, advice) => {
  expect(adviceFor(path.split("."), `Unknown key "${path.split(".").at(-1)}".`)).toBe(advice);
});

test("an export is read back as it was, with no warning", () => {
  const piece = fc.constantFrom(..."! & * # ' \" : - @ 0 1.0 no null ~ a \\ {".split(" "), " ", "\n", "\n---\n");
  const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(text, text, fc.constantFrom("yaml", "json"), (command, value, format) => {
      fc.pre(command.trim() !== "");
      const task = parseTask({ name: "a", action: { type: "shell", command, env: { A: value } } }, "UTC");
      const [{ tasks, warnings }] = readTaskFile(writeTaskFile([task], format));
      expect([parseTask(tasks[0], "UTC"), warnings]).toEqual([task, []]);
    }),
    { seed: 16, numRuns: 200 },
  );
});
