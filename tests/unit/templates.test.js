import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkPayload, typedPayload } from "@/lib/core/parameters/check";
import { checkTask } from "@/lib/core/tasks/check";
import { parseTask } from "@/lib/core/tasks/task";
import { fillJson } from "@/lib/core/templates/fill";
import { templateWarnings } from "@/lib/core/templates/warnings";
import { fillAction } from "@/scheduler/executor/fill";

const fill = (action, value) =>
  fillAction({
    action: { type: "http", url: "http://h/", ...action },
    values: [["params.v", value]],
    secrets: [["K", "s3cret"]],
  }).action;
const holdsFor = (values, check) => fc.assert(fc.property(values, check), { seed: 19, numRuns: 300 });
const TEXT = fc.oneof(
  fc.string({ unit: "binary" }),
  fc
    .array(fc.constantFrom(...'"\\/?#&=@%.$<>', "{{secret.K}}", "{{params.v}}", "$&", "2e"))
    .map((parts) => parts.join("")),
);

describe("a value stays one value", () => {
  test("in a URL", () =>
    holdsFor(TEXT, (text) => {
      fc.pre(text !== "." && text !== "..");
      const url = new URL(fill({ url: "http://h/a/{{params.v}}/b?q={{params.v}}&k={{secret.K}}" }, text).url);
      expect([url.host, url.pathname.split("/").map(decodeURIComponent)]).toEqual(["h", ["", "a", text, "b"]]);
      expect([...url.searchParams]).toEqual([
        ["q", text],
        ["k", "s3cret"],
      ]);
    }));

  test("in JSON, inside and outside quotes", () =>
    holdsFor(fc.oneof(TEXT, fc.jsonValue()), (value) => {
      const { body, headers } = fill(
        { body: '{"a \\"": "<{{params.v}}>", "b": {{ params.v }}, "k": "{{secret.K}}"}' },
        value,
      );
      const text = typeof value === "string" ? value : JSON.stringify(value);
      expect(JSON.parse(body)).toEqual({ 'a "': `<${text}>`, b: JSON.parse(JSON.stringify(value)), k: "s3cret" });
      expect(headers["content-type"]).toBe("application/json");
    }));

  test("in a form, a variable and a payload", () =>
    holdsFor(TEXT, (text) => {
      fc.pre(!text.includes("\0"));
      const form = fill(
        { body: "a={{params.v}}&b=1", headers: { "Content-Type": "application/x-www-form-urlencoded" } },
        text,
      );
      expect([...new URLSearchParams(form.body)]).toEqual([
        ["a", text],
        ["b", "1"],
      ]);
      const shell = { type: "shell", command: "echo {{params.v}}", env: { A: "{{params.v}}{{secret.K}}{{other}}" } };
      expect(fill(shell, text)).toMatchObject({ command: shell.command, env: { A: `${text}s3cret{{other}}` } });
      expect(fillJson({ a: ["{{item.v}}", "{{item}}", "<{{item.v}}"] }, { item: { v: text } })).toEqual({
        a: [text, { v: text }, `<${text}`],
      });
    }));

  test("in XML, and in text that it would make look like JSON", () => {
    expect(fill({ body: "<a>{{params.v}}</a>", headers: { "content-type": "text/xml" } }, "</a>&").body).toBe(
      "<a>&lt;/a&gt;&amp;</a>",
    );
    expect(fill({ body: "{{params.v}}]" }, "[1")).toMatchObject({
      body: "[1]",
      headers: { "content-type": "text/plain; charset=utf-8" },
    });
  });

  test.for([
    [{ url: "http://h/a/{{params.v}}" }, "..", '"." or ".."'],
    [{ url: "http://h/a/.{{params.v}}/b" }, ".", '"." or ".."'],
    [{ url: "http://h/a/%2{{params.v}}" }, "e", '"." or ".."'],
    [{ headers: { A: "{{params.v}}" } }, "a\r\nB: b", "{{params.v}} has a line end"],
    [{ type: "shell", env: { A: "{{params.v}}" } }, "\0", "NUL"],
    [{ body: "{{params.v}} ".repeat(9) }, "x".repeat(500_000), "The limit is 4 MiB"],
  ])("or the attempt fails: %j", ([action, value, cause]) => expect(() => fill(action, value)).toThrow(cause));
});

test.for(["{{item.constructor}}", "{{item.list.length}}", "{{item.list.1}}", "{{item.text.0}}"])(
  "%s leads nowhere",
  (template) => {
    expect(() => fillJson(template, { item: { list: [1], text: "abc" } })).toThrow(`${template} leads nowhere`);
  },
);

describe("parameters", () => {
  const parameters = [
    { name: "order", type: "string", required: true, pattern: "[0-9]{6}|none" },
    { name: "amount", type: "number", min: 0, max: 500, default: 10 },
    ...["integer", "boolean", "date", "json", "text"].map((type) => ({ name: type, type })),
    { name: "region", type: "choice", options: ["eu", "us"], default: "eu" },
    { name: "slow", type: "string", pattern: "(a+)+" },
  ];
  const faultsOf = (work) => {
    try {
      return work();
    } catch (error) {
      return error.errors.map(({ path }) => path);
    }
  };

  test("are read as they are typed or pasted, and get their defaults", () => {
    const typed = {
      order: "\u200e012345\u00a0\r\n",
      amount: "",
      integer: "１２",
      boolean: "No",
      json: '{"a": 1}',
      text: " a\r\nb",
    };
    expect(checkPayload(parameters, typedPayload(parameters, typed))).toEqual({
      ...{ order: "012345", amount: 10, integer: 12, boolean: false, json: { a: 1 }, text: " a\nb", region: "eu" },
    });
  });

  test.for(
    Object.entries({
      order: ["1234567", "123456\n", "xnone", 123456, "", null],
      amount: [-1, 501, "5"],
      integer: [1.5, 2 ** 60],
      boolean: ["true"],
      date: ["2027-02-30", "31.1.2027"],
      region: ["EU"],
      text: ["\0"],
      slow: [`${"a".repeat(5000)}b`],
      unknown: [1],
    }),
  )("a bad %s is refused under its path", ([name, values]) => {
    for (const value of values)
      expect(faultsOf(() => checkPayload(parameters, { order: "none", [name]: value }))).toEqual([`payload.${name}`]);
  });

  test.for(["1,5", "1,000", "0x10", "5 €", "1e999"])("the number %s is not guessed at", (amount) => {
    expect(faultsOf(() => checkPayload(parameters, typedPayload(parameters, { order: "none", amount })))).toEqual([
      "payload.amount",
    ]);
  });
});

describe("a task is refused when it is saved", () => {
  const action = { type: "shell", command: "true" };
  const parsed = (task) => parseTask({ name: "a", action, ...task }, "UTC");
  const flow = (...steps) => ({
    action: { type: "workflow", steps: steps.map((step, at) => ({ name: "abc"[at], action, ...step })) },
  });
  const http = (rest) => ({
    parameters: [{ name: "v" }],
    action: { type: "http", method: "POST", url: "http://h/", ...rest },
  });

  test.for([
    [{ parameters: [{ name: "a" }, { name: "A" }] }, "parameters.1.name"],
    [{ parameters: [{ name: "a", required: true }], cron: "0 4 * * *" }, "parameters.0.default: A scheduled run"],
    [{ parameters: [{ name: "a", type: "choice", options: ["x"], default: "y" }] }, "parameters.0.default"],
    [{ parameters: [{ name: "a", pattern: "(?=a)" }] }, "parameters.0.pattern"],
    [{ parameters: [{ name: "a", min: 1 }] }, "parameters.0.min"],
    [http({ url: "http://h/{{params.w}}" }), 'action.url: There is no parameter named "w"'],
    ...[
      "http://{{params.v}}/",
      "http://h{{params.v}}",
      "http:///{{params.v}}",
      "{{secret.U}}{{params.v}}",
      "http://{{params.v}}@h/",
    ].map((url) => [http({ url }), "action.url: A value cannot choose the host"]),
    [http({ headers: { Host: "{{params.v}}" } }), "action.headers.Host"],
    [http({ headers: { "Content-Type": "application/json" }, body: '{"a": 1{{params.v}}}' }), "action.body"],
    [
      flow({ needs: ["c"] }, { needs: ["a"] }, { needs: ["b"] }),
      "action.steps.0.needs: These steps need one another: a → c → b → a.",
    ],
    [flow({ needs: ["a"] }), "a → a"],
    [flow({ needs: ["z"] }), 'action.steps.0.needs.0: There is no step named "z"'],
    [flow({}, { name: "a" }), "action.steps.1.name"],
    [flow({ waitSeconds: 1 }), "exactly one of"],
    [flow({ action: undefined, task: "t", retries: 1 }), "action.steps.0.retries"],
    [
      flow({}, { payload: { x: ["{{steps.a.result}}"] } }),
      'action.steps.1.payload.x.0: {{steps.a.result}} leads nowhere: this step does not come after "a"',
    ],
    [flow({}, { needs: ["a"], forEach: "{{steps.a.output}}" }), "A step has a result"],
    [flow({ action: { ...action, env: { A: "{{item}}" } } }), "action.steps.0.action.env.A"],
    [flow({ payload: "{{params.x}}" }), "this task has no parameters"],
    [flow({ forEach: "a, b" }), "action.steps.0.forEach"],
    [flow({ if: { value: "{{secret.K}}", equals: "x" } }), "action.steps.0.if.value: Viewers"],
    [flow({ payload: { a: "{{secret.K}}" } }), "Viewers"],
    [flow({ if: { value: "{{payload.a}}" } }), "exactly one of equals"],
    [flow(...Array.from({ length: 501 }, (_, at) => ({ name: `s${at}` }))), "action.steps: The limit is 500 items."],
  ])("%#: %1", ([task, refusal]) => expect(() => checkTask(parsed(task))).toThrow(refusal));

  test("but text that was plain stays plain, and a template in a command is only warned of", () => {
    const plain = parsed({ action: { type: "http", url: "http://h/{{params.x}}/{{item}}" } });
    expect([checkTask(plain), templateWarnings(plain)]).toEqual([undefined, []]);
    const misplaced = parsed({ parameters: [{ name: "x" }], action: { type: "shell", command: "rm {{params.x}}" } });
    expect(templateWarnings(misplaced)).toMatchObject([{ code: "template_in_command" }]);
  });

  test.each([
    [{ if: { value: "{{param.env}}", equals: "prod" } }, ["misspelt_template"]],
    [{ if: { value: "{{params.env}}", equals: "prod" } }, []],
    [{ action: { type: "http", url: "http://h/{{param.env}}" } }, ["misspelt_template"]],
    [{ action: { type: "http", url: "http://h/{{params.env}}" } }, ["parameter_may_lack"]],
  ])("the step %j is warned of with %j", (step, codes) => {
    const task = parsed({ ...flow(step), parameters: [{ name: "env" }] });
    expect(templateWarnings(task).map(({ code }) => code)).toEqual(codes);
  });
});
