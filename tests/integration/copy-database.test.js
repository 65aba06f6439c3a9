import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { signUp, submitForm } from "../support/admin.js";
import { mysql, ownBelfry, ownInstance, ownReportingBelfry } from "../support/fixtures.js";
import { seedHistory } from "../support/history.js";
import { createDatabase } from "../support/mysql.js";
import { RELEASES, restoreRelease } from "../support/releases.js";

const copy = (belfry, to, env) => belfry.command(["copy-database", "--to", to], { env });
const digestOf = (file) => createHash("sha256").update(readFileSync(file)).digest("hex");

test("all that an instance holds is copied there and back, and it goes on from where it was", async (context) => {
  const belfry = await ownInstance(context);
  const { key, token, answers, outputs } = await restoreRelease(belfry, RELEASES.at(-1));
  Object.assign(belfry.env, { BELFRY_SECRET_KEY: key, BELFRY_RETENTION_DAYS: "36500" });
  const there = { DATABASE_URL: "", BELFRY_DATA_DIR: `${belfry.folder}/there` };
  const back = mysql ? { DATABASE_URL: await createDatabase(mysql) } : { BELFRY_DATA_DIR: `${belfry.folder}/back` };

  expect(await copy(belfry, "sqlite:there").ended).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/Copying runs: \d+ of/),
  });
  const before = digestOf(`${belfry.folder}/there/belfry.db`);
  expect((await copy(belfry, back.DATABASE_URL ?? "file:back/belfry.db", there).ended).stdout).toMatch(
    "Copied and checked",
  );
  expect(digestOf(`${belfry.folder}/there/belfry.db`)).toBe(before);

  Object.assign(belfry.env, back);
  await belfry.up("web");
  for (const [request, answer] of Object.entries(answers)) {
    const { body } = await belfry.request(...request.split(" "), undefined, { authorization: `Bearer ${token}` });
    expect({ request, body }).toMatchObject({ request, body: answer });
  }
  expect(await submitForm(`${belfry.url}/sign-in`, { email: "admin@example.com" })).toMatch("session");
  await belfry.client.setPaused(false);
  await belfry.up("scheduler");
  for (const [id, output] of Object.entries(outputs)) expect((await belfry.run({ id })).output).toBe(output);
});

test("a source in use and a target that is not empty are refused, and a session and a waiting run move along", async (context) => {
  const belfry = await ownReportingBelfry(context);
  const cookie = await signUp(belfry.web.log);
  await belfry.client.setPaused(true);
  const waiting = await belfry.client.submit((await belfry.shell("echo moved")).id);
  const refusal = async (to, env) => (await copy(belfry, to, env).ended).stderr;
  expect(await refusal("sqlite:new")).toMatch("in use by the scheduler");
  await belfry.scheduler.stop();
  expect(await refusal("sqlite:new")).toMatch("in use by the web");
  process.kill(belfry.web.pid, "SIGSTOP");
  const whileFrozen = await refusal("sqlite:new").finally(() => process.kill(belfry.web.pid, "SIGCONT"));
  expect(whileFrozen).toMatch("does not answer, and may be the web");
  await belfry.web.stop();
  expect(await refusal(belfry.env.DATABASE_URL ?? "sqlite:data")).toMatch("is not empty");
  expect(await refusal("postgres://127.0.0.1/a")).toMatch("Must look like");
  expect(await refusal("sqlite:new", { DATABASE_URL: "", BELFRY_DATA_DIR: "nowhere" })).toMatch("There is no database");
  expect(["new", "nowhere"].filter((name) => existsSync(`${belfry.folder}/${name}`))).toEqual([]);

  expect((await copy(belfry, "sqlite:new").ended).code).toBe(0);
  expect(await refusal("sqlite:new")).toMatch("is not empty");
  Object.assign(belfry.env, { DATABASE_URL: "", BELFRY_DATA_DIR: `${belfry.folder}/new` });
  await belfry.up("start");
  expect((await fetch(`${belfry.url}/api/v1/users`, { headers: { cookie } })).status).toBe(200);
  await belfry.client.setPaused(false);
  expect((await belfry.client.wait(waiting.id)).state).toBe("succeeded");
});

describe("a copy that is not whole does not start, and can be made again", () => {
  async function startCopy(context) {
    const belfry = await ownBelfry(context, { DATABASE_URL: "" });
    await belfry.shell("true");
    await Promise.all([belfry.web.stop(), belfry.scheduler.stop()]);
    await seedHistory(belfry, 20_000);
    const env = mysql ? { DATABASE_URL: await createDatabase(mysql) } : { BELFRY_DATA_DIR: `${belfry.folder}/new` };
    const to = env.DATABASE_URL ?? "sqlite:new";
    const copying = copy(belfry, to);
    await copying.untilLogged(/Copying tasks/);
    async function expectUnfinished() {
      expect(await belfry.command(["start"], { env }).ended).toMatchObject({
        code: 1,
        stderr: expect.stringMatching("did not finish"),
      });
      expect((await copy(belfry, to).ended).stdout).toMatch("20,000 runs");
    }
    return { belfry, copying, expectUnfinished };
  }

  test("after a kill", async (context) => {
    const { copying, expectUnfinished } = await startCopy(context);
    await copying.stop("SIGKILL");
    await expectUnfinished();
  });

  test("after a write to the source meanwhile", async (context) => {
    const { belfry, copying, expectUnfinished } = await startCopy(context);
    copying.signal("SIGSTOP");
    await belfry.sql("UPDATE tasks SET failures = 1");
    copying.signal("SIGCONT");
    expect(await copying.ended).toMatchObject({ code: 1, stderr: expect.stringMatching("table tasks differs") });
    await expectUnfinished();
  });
});
