import { expect, test } from "vitest";
import { submitForm } from "../support/admin.js";
import { mysql, ownInstance, sharedSmtp } from "../support/fixtures.js";
import { until } from "../support/machine.js";
import { numbered, RELEASES, read, restoreRelease } from "../support/releases.js";

const kind = mysql ? "mysql" : "sqlite";
const migrations = numbered(`prisma/migrations/${kind}`);
const smtp = await sharedSmtp();

/** As after a crash halfway through the next migration. SQLite would have undone that. */
async function beginUpgrade(belfry, release) {
  const next = mysql && migrations.find((migration) => migration > release);
  if (next) await belfry.sql(read(`prisma/migrations/mysql/${next}/migration.sql`).split(";").slice(0, 3).join(";"));
}

test("the newest schema has a dump", () => {
  expect(RELEASES.at(-1), "Run: node tests/releases/record.js").toBe(migrations.at(-1));
});

test.for(RELEASES)("what %s stored opens whole, and goes on working", async (name, context) => {
  const belfry = await ownInstance(context, { BELFRY_RETENTION_DAYS: "36500", SMTP_URL: smtp.url });
  const { client } = belfry;
  const { key, token, input, answers, outputs } = await restoreRelease(belfry, name);
  belfry.env.BELFRY_SECRET_KEY = key;
  await beginUpgrade(belfry, name);

  await belfry.up("web");
  for (const [request, answer] of Object.entries(answers)) {
    const { body } = await belfry.request(...request.split(" "), undefined, { authorization: `Bearer ${token}` });
    expect({ request, body }).toMatchObject({ request, body: answer });
  }
  expect((await client.tasks.apply(input)).unchanged).toHaveLength(input.length);
  const { items: runs } = await client.runs.list();
  expect(new Set(runs.map(({ project }) => project))).toEqual(new Set(["default"]));
  // The first schema had no audit log to tell who queued a run.
  const asked = runs.filter(({ trigger }) => trigger !== "hook" && trigger !== "ping");
  if (name > "0002") expect(asked.map(({ queuedBy }) => queuedBy?.kind)).toEqual(asked.map(() => "token"));
  const cookie = await submitForm(`${belfry.url}/sign-in`, { email: "admin@example.com" });
  expect((await fetch(`${belfry.url}/api/v1/users`, { headers: { cookie } })).status).toBe(200);

  // The alert that was on its way gets its day again.
  await belfry.sql("UPDATE deliveries SET expiresAt = ?", [Date.now() + 86_400_000]);
  const mailsBefore = smtp.to("ops@example.com").length;
  const subjects = () =>
    smtp
      .to("ops@example.com")
      .slice(mailsBefore)
      .map(({ subject }) => subject);
  await client.setPaused(false);
  await belfry.up("scheduler");
  for (const [id, output] of Object.entries(outputs)) expect((await belfry.run({ id })).output).toBe(output);
  await client.tasks.update("broken", { action: { command: "true" } });
  await belfry.run({ id: "broken" });
  await until(() => subjects().length === 2);
  expect(subjects()).toEqual(["[Belfry] broken failed", "[Belfry] broken has recovered"]);
});
