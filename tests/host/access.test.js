// Routes, pages and actions are found in the build, so a new one is checked without being listed here.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sharedBelfry } from "../support/fixtures.js";
import { ROOT } from "../support/machine.js";

const built = (name) => JSON.parse(readFileSync(`${ROOT}/.next/${name}.json`, "utf8"));

const belfry = await sharedBelfry();
const task = await belfry.shell("echo secret-output", { name: "secret-name" });
const run = await belfry.run(task);
const { body: openApi } = await belfry.request("GET", "/openapi.json");

const entries = Object.entries(built("app-path-routes-manifest"));
const routes = entries
  .filter(([file, path]) => file.endsWith("/route") && path.startsWith("/api/v1"))
  .map(([, path]) => path);
const pages = entries.filter(([file]) => file.startsWith("/(console)")).map(([, path]) => path);
const actions = Object.entries(built("server/server-reference-manifest").node);
const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

const visit = (path, init) =>
  fetch(belfry.url + path.replace(/\[.*?\]/, path.includes("/runs/[") ? run.id : task.id), {
    redirect: "manual",
    ...init,
  });

const callAction = (id, { workers }, headers) =>
  visit(
    Object.keys(workers)[0]
      .replace(/^app(\/\(\w+\))?|page$/g, "")
      .replace(/(?<=.)\/$/, ""),
    {
      method: "POST",
      headers: { "next-action": id, origin: belfry.url, ...headers },
      body: JSON.stringify([task.id, {}]),
    },
  );

test("the build has routes, pages and actions to check", () => {
  expect(Math.min(routes.length, pages.length, actions.length)).toBeGreaterThan(8);
});

describe("a stranger is refused by", () => {
  test.each(routes)("the route %s", async (path) => {
    for (const headers of [{}, { authorization: "Bearer wrong" }]) {
      const statuses = await Promise.all(
        METHODS.map(async (method) => (await visit(path, { method, headers })).status),
      );
      expect(new Set(statuses.filter((status) => status !== 405))).toEqual(new Set([401]));
    }
  });

  test.each(pages)("the page %s", async (path) => {
    const response = await visit(path);
    expect(response.status).toBe(307);
    expect(response.headers.get("location")).toMatch(/^\/sign-in/);

    // A browser that has the layout already asks for the page alone.
    const tree = ["", { children: ["(console)", { children: ["elsewhere", { children: ["__PAGE__", {}] }] }] }];
    const headers = { rsc: "1", "next-router-state-tree": encodeURIComponent(JSON.stringify(tree)) };
    const alone = await (await visit(path, { headers, redirect: "follow" })).text();
    expect(alone).toContain("/sign-in");
    expect(alone + (await response.text())).not.toContain("secret-");
  });

  const guarded = actions.filter(([, { exportedName }]) => !["signIn", "setUp"].includes(exportedName));
  test.each(guarded.map(([id, action]) => [action.exportedName, id, action]))(
    "the action %s",
    async (_, id, action) => {
      expect(await (await callAction(id, action)).text()).toContain('{"ok":false,"status":401');
      expect((await callAction(id, action, { origin: "http://127.0.0.1:9" })).status).toBe(403);
    },
  );
});

test("the OpenAPI file has exactly the routes that are served, with their schemas", async () => {
  const served = [];
  for (const path of routes.filter((one) => !one.includes("..."))) {
    for (const method of METHODS) {
      if ((await visit(path, { method })).status !== 405)
        served.push(`${method} ${path.replace("[", "{").replace("]", "}")}`);
    }
  }
  const described = Object.entries(openApi.paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(described.filter((route) => route.includes("/v1/")).sort()).toEqual(served.sort());

  const { requestBody, responses } = openApi.paths["/api/v1/tasks"].post;
  expect(requestBody.content["application/json"].schema.required).toEqual(["name", "action"]);
  expect(Object.keys(responses[201].content["application/json"].schema.properties).sort()).toEqual(
    Object.keys(task).sort(),
  );
});
