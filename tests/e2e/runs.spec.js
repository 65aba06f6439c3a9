import { readFileSync, writeFileSync } from "node:fs";
import { choose, expect, field, fill, heading, open, output, press, test } from "./fixtures.js";

test("Run now opens the run, whose output is live and follows its tail, until it is cancelled", async ({
  admin: page,
  belfry,
}) => {
  const command =
    "seq 300; printf '\\033[31mred\\033[0m\\n'; until [ -e go ]; do sleep 0.1; done; seq 1000 1300; echo last; sleep 60";
  const task = await belfry.shell(command, { name: "live" });
  await open(page, `/tasks/${task.id}`);
  await press(page, "Run now");
  await expect(heading(page)).toHaveText("liveRunning");
  await expect(output(page).getByText("red", { exact: true })).toHaveCSS("color", "rgb(255, 143, 138)");

  const gap = () => output(page).evaluate((view) => view.scrollHeight - view.scrollTop - view.clientHeight);
  await expect.poll(gap).toBeLessThan(24);
  writeFileSync(`${belfry.folder}/go`, "");
  await expect(output(page)).toContainText("last");
  await expect.poll(gap).toBeLessThan(24);
  await output(page).press("Home");
  await expect.poll(() => output(page).evaluate((view) => view.scrollTop)).toBe(0);
  await press(page, "Follow");
  await expect.poll(gap).toBeLessThan(24);

  await press(page, "Cancel the run");
  await expect(heading(page)).toHaveText("liveCancelled");
});

test("a megabyte of output is searched and downloaded, and each attempt has its own", async ({
  admin: page,
  belfry,
}) => {
  const command =
    '[ $BELFRY_ATTEMPT = 1 ] && echo early && exit 1; seq 70000; echo "a Needle (1)"; seq 70000; echo "needle (1)"';
  const run = await belfry.run(belfry.shell(command, { retries: 1, retryIntervalSeconds: 0 }));
  await open(page, `/runs/${run.id}`);
  await fill(page, { "Search the output": "needle (1" });
  await expect(page.getByText("1 of 2")).toBeVisible();
  const shown = () =>
    output(page).evaluate((view) => {
      const [range] = CSS.highlights.get("current-match");
      const [{ top }, frame] = [range.getBoundingClientRect(), view.getBoundingClientRect()];
      return top > frame.top && top < frame.bottom && String(range);
    });
  await expect.poll(shown).toBe("Needle (1");
  await press(page, "Next match");
  await expect.poll(shown).toBe("needle (1");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8") === run.output).toBe(true);
  await field(page, "Attempt").selectOption("Attempt 1: Failed");
  await expect(output(page)).toHaveText("early");
  await expect(page.getByRole("listitem").filter({ hasText: "Attempt 2: Succeeded" })).toContainText(
    /wait of [\d,]+ ms · took [\d,]+ ms/,
  );
});

test("Run with takes a payload and a time, and Run again reuses the payload", async ({ admin: page, belfry }) => {
  const task = await belfry.shell('echo "$BELFRY_PAYLOAD"; exit 1', { name: "job" });
  await open(page, `/tasks/${task.id}`);
  await choose(page, "job", "Run with…");
  await fill(page, { Payload: "{id: 7}" });
  await press(page, "Queue the run");
  await expect(field(page, "Payload")).toHaveAccessibleDescription(/not valid JSON/);
  await fill(page, { Payload: '{"id": 7}' });
  await press(page, "Queue the run");
  await expect(output(page)).toHaveText('{"id":7}');

  const first = page.url();
  await page.getByRole("main").getByRole("alert").getByRole("button", { name: "Run again" }).click();
  await page.waitForURL((url) => url.href !== first);
  await expect(output(page)).toHaveText('{"id":7}');

  await open(page, `/tasks/${task.id}`);
  await choose(page, "job", "Run with…");
  await fill(page, { "Run at": "2099-01-31T09:00" });
  await press(page, "Queue the run");
  await expect(page.getByText("Waiting for its run time.")).toBeVisible();
  await expect(page.locator("time").first()).toHaveText("2099-01-31 09:00:00");
  await expect(page.locator("time").first()).toHaveAttribute("title", /Europe\/Berlin\n2099-01-31T08:00:00.000Z/);
});

test("a backfill shows how many occurrences there are before it runs them", async ({ admin: page, belfry }) => {
  const task = await belfry.shell("true", { name: "daily", cron: "0 12 * * *" });
  await open(page, `/tasks/${task.id}`);
  await choose(page, "daily", "Backfill…");
  await fill(page, { From: "2025-03-01T00:00", To: "2025-03-03T13:00" });
  await expect(page.getByText("This range has 3 occurrences.")).toBeVisible();
  await press(page, "Queue 3 runs");
  await expect(page.getByRole("row").filter({ hasText: /Succeeded.*Backfill/ })).toHaveCount(3);
});
