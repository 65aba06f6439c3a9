import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ownInstance, sharedHttp } from "../support/fixtures.js";
import { freePort } from "../support/machine.js";

const taken = new URL((await sharedHttp()).origin).port;

describe.concurrent("a start", async () => {
  test.for([
    [{ PORT: "eighty" }, /^PORT: Must be a whole number from 1 to 65535, not "eighty"\.\n$/],
    [{ PORT: taken }, /^Port \d+ is in use on 127\.0\.0\.1\..*\n$/],
    [
      { BELFRY_LEASE_SECONDS: "2", BELFRY_ADMIN_TOKEN: "short" },
      /^BELFRY_ADMIN_TOKEN: .*\nBELFRY_LEASE_SECONDS: .*\n$/,
    ],
    [{ DATABASE_URL: "postgres://127.0.0.1/x" }, /^DATABASE_URL: Must look like mysql:.*\n$/],
    [
      { DATABASE_URL: `mysql://a:b@127.0.0.1:${await freePort()}/x` },
      /^Cannot connect to the database at 127.*ECONNREFUSED.*\n$/,
    ],
    [{ BELFRY_DATA_DIR: "/dev/null/data" }, /^Cannot use the database \/dev\/null\/data\/belfry\.db: .*\n$/],
  ])("with %j ends with a short message", async ([env, message], context) => {
    const { code, stderr } = await (await ownInstance(context, env)).command(["start"]).ended;
    expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
  });

  test("reads .env, keeps its data private, and logs JSON lines", async (context) => {
    const belfry = await ownInstance(context);
    writeFileSync(join(belfry.folder, ".env"), '\uFEFF# mine\r\nexport BELFRY_DATA_DIR = "my data" \r\nPORT=1');
    const { log } = await belfry.up("start");
    expect((await fetch(`${belfry.url}/api/health`)).status).toBe(200);
    for (const name of ["", "belfry.db", "secret.key"]) {
      expect(statSync(join(belfry.folder, "my data", name)).mode & 0o077).toBe(0);
    }
    const lines = log().trim().split("\n").map(JSON.parse);
    expect(lines).toContainEqual(
      expect.objectContaining({ level: "info", msg: expect.stringContaining("/setup?token=") }),
    );
  });
});
