import { expect, test } from "vitest";
import { sharedBelfry, sharedHttp } from "../support/fixtures.js";

const [belfry, target] = await Promise.all([sharedBelfry(), sharedHttp()]);

test("an HTTP target that answers after 310 s succeeds under a 600 s timeout", async () => {
  const path = target.on((response) => setTimeout(() => response.end("at last"), 310_000));
  const queued = await belfry.client.submit((await belfry.http(path.url, { timeoutSeconds: 600 })).id);
  expect((await belfry.client.wait(queued.id)).state).toBe("succeeded");
  expect([await belfry.output(queued), path.received().length]).toEqual(["at last", 1]);
});
