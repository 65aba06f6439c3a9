import { join } from "node:path";
import { expect, test } from "vitest";
import { sharedBelfry } from "../support/fixtures.js";
import { ROOT } from "../support/machine.js";
import { launch } from "../support/process.js";

const belfry = await sharedBelfry({ BELFRY_LEASE_SECONDS: "15" });
const example = (file) => launch(process.execPath, [join(ROOT, "examples/job-queue", file)], { env: belfry.env }).ended;

test("the example's 1,000 jobs run in order, and each is harvested once", { timeout: 400_000 }, async () => {
  const harvesting = example("harvest.js");
  for (const _ of ["first", "again"]) {
    expect(await example("submit.js")).toMatchObject({ code: 0, stdout: "Queued 1000 jobs.\n" });
  }
  const { code, stdout } = await harvesting;
  const harvested = stdout.trim().split("\n").map(JSON.parse);
  const runs = await belfry.runsOf({ id: "count-primes" });

  expect([code, harvested.map(({ id }) => id).sort()]).toEqual([0, runs.map(({ id }) => id)]);
  expect(new Set(harvested.map(({ state }) => state))).toEqual(new Set(["succeeded"]));
  const primes = new Map(harvested.map((result) => [result.below, result.primes]));
  expect([100, 1000, 100_000].map((below) => primes.get(below))).toEqual([25, 168, 9592]);
  expect((await belfry.request("POST", "/queues/default/harvest")).body.items).toEqual([]);

  const starts = runs.toSorted((a, b) => a.priority - b.priority).map(({ startedAt }) => startedAt);
  expect(starts).toEqual(starts.toSorted());
});
