import { describe, expect, test } from "vitest";
import { sharedBelfry, sharedHttp } from "../support/fixtures.js";
import { freePort, until } from "../support/machine.js";

const [belfry, target, other, dropping] = await Promise.all([sharedBelfry(), sharedHttp(), sharedHttp(), sharedHttp()]);
const { client, http, run } = belfry;
const redirect = (location, status = 302) =>
  target.on((response) => response.writeHead(status, { location }).end("moved"));

describe.concurrent("an HTTP task", () => {
  test("sends a GET that names its run, and keeps the reply as its output", async () => {
    const path = target.on((response) => response.end("pong"));
    const ended = await run(http(`${path.url}?a=1`), { payload: { not: "sent" } });
    expect(ended).toMatchObject({ state: "succeeded", output: "pong", attempts: [{ httpStatus: 200 }] });
    const headers = { "belfry-run-id": ended.id, "belfry-attempt": "1", "belfry-scheduled-for": ended.scheduledFor };
    expect(path.received()).toMatchObject([{ method: "GET", url: expect.stringMatching(/\?a=1$/), headers, body: "" }]);
  });

  test.each(["POST", "PUT", "PATCH", "DELETE"])("sends the payload as the JSON body of a %s", async (method) => {
    const path = target.on();
    await run(http(path.url, { action: { method } }), { payload: { city: "北京" } });
    const headers = { "content-type": "application/json" };
    expect(path.received()).toMatchObject([{ method, headers, body: '{"city":"北京"}' }]);
  });

  test("sends its own headers and body, and the credentials in its URL", async () => {
    const path = target.on();
    const action = { method: "POST", body: "a=1", headers: { "Content-Type": "text/x-mine", "X-Key": "k" } };
    await run(http(path.url.replace("//", "//me:p%40ss@"), { action }), { payload: 1 });
    const headers = { "content-type": "text/x-mine", "x-key": "k", authorization: `Basic ${btoa("me:p@ss")}` };
    expect(path.received()).toMatchObject([{ body: "a=1", headers }]);
  });

  test("is judged by successStatus", async () => {
    const { url } = target.on((response) => response.writeHead(404).end("gone"));
    expect(await run(http(url))).toMatchObject({ state: "failed", output: "gone", attempts: [{ httpStatus: 404 }] });
    expect((await run(http(url, { action: { successStatus: "200-299, 404" } }))).state).toBe("succeeded");
  });

  test("follows a redirect, unless told not to", async () => {
    const { url } = redirect(target.on().url);
    expect(await run(http(url))).toMatchObject({ state: "succeeded", output: "ok" });
    const stayed = await run(http(url, { action: { followRedirects: false } }));
    expect(stayed.attempts).toMatchObject([{ state: "failed", httpStatus: 302 }]);
  });

  test("fails on a redirect loop, and says so", async () => {
    const loop = target.on((response, { url }) => response.writeHead(302, { location: url }).end());
    expect((await run(http(loop.url))).attempts[0].error).toMatch(/redirect loop/);
  });

  test("does not forward credentials to another origin", async () => {
    const elsewhere = other.on();
    const headers = { Authorization: "Bearer a", Cookie: "b=1", "X-Api-Key": "c" };
    expect((await run(http(redirect(elsewhere.url).url, { action: { headers } }))).state).toBe("succeeded");
    const names = Object.keys(elsewhere.received()[0].headers);
    expect(names.filter((name) => /authorization|cookie|x-api-key/.test(name))).toEqual([]);
  });

  test("is not sent again when the target drops a reused connection", async () => {
    const path = dropping.on((response) => (path.received().length === 1 ? response.end() : response.destroy()));
    const task = await http(path.url);
    expect([(await run(task)).state, (await run(task)).state]).toEqual(["succeeded", "failed"]);
    expect(path.received()).toHaveLength(2);
  });

  test("times out in the middle of a body", async () => {
    const { url } = target.on((response) => response.write("so far"));
    expect(await run(http(url, { timeoutSeconds: 1 }))).toMatchObject({ state: "timed_out", output: "so far" });
  });

  test("closes its connection when cancelled", async () => {
    let closed = false;
    const path = target.on((response) => response.on("close", () => (closed = true)));
    const queued = await client.submit((await http(path.url)).id);
    await until(() => path.received().length);
    await client.cancel(queued.id);
    expect((await client.wait(queued.id)).state).toBe("cancelled");
    await until(() => closed);
  });

  test("names the cause when nothing listens", async () => {
    expect((await run(http(`http://127.0.0.1:${await freePort()}/`))).attempts[0].error).toContain("ECONNREFUSED");
  });
});
