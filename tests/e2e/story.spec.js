import { expect, field, fill, follow, heading, output, press, test } from "./fixtures.js";

const EVERY_TWO_SECONDS = "*/2 * * * * *";

test("a new user makes a shell and an HTTP task, sees both fire, and is told", async ({ admin: page, smtp, http }) => {
  const target = http.on((response) => response.end("stock is LOW <script>alert(1)</script>"));
  const hook = http.on();

  await follow(page, "Create a task");
  await fill(page, {
    Name: "backup",
    Command: "echo copying; echo 'disk full' >&2; exit 3",
    "Cron expression": EVERY_TWO_SECONDS,
  });
  await field(page, "On failure").check();
  await fill(page, { "E-mail addresses": "ops@example.com, dba@example.com" });
  await press(page, "Create the task");
  await expect(heading(page)).toHaveText("backup");

  await follow(page, "Failed");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("The process exited with code 3.");
  await expect(output(page)).toHaveText("copying\ndisk full");
  await expect(page.getByRole("listitem").filter({ hasText: "E-mail to dba@example.com" })).toContainText("Sent");
  await expect
    .poll(() => smtp.to("ops@example.com")[0])
    .toMatchObject({
      subject: "[Belfry] backup failed",
      text: expect.stringContaining("disk full"),
    });

  await follow(page, "Tasks");
  await follow(page, "New task");
  await field(page, "HTTP").check();
  await expect(field(page, "Command")).toHaveCount(0);
  await expect(field(page, "Body")).toHaveCount(0);
  await field(page, "Method").selectOption("POST");
  await press(page, "Add a header");
  await field(page, "On keywords").check();
  await fill(page, {
    ...{ Name: "stock", URL: target.url, "Headers: name 1": "X-Key", "Headers: value 1": "abc", Body: '{"shop":1}' },
    ...{ "Cron expression": EVERY_TWO_SECONDS, Keywords: "EMPTY, LOW", "Webhook URLs": hook.url },
  });
  await press(page, "Create the task");
  await expect(heading(page)).toHaveText("stock");

  await follow(page, "Succeeded");
  await expect(output(page)).toHaveText("stock is LOW <script>alert(1)</script>");
  expect(target.received()[0]).toMatchObject({ method: "POST", body: '{"shop":1}', headers: { "x-key": "abc" } });
  await expect
    .poll(() => hook.bodies()[0])
    .toMatchObject({ event: "keyword", matchedKeywords: ["LOW"], task: { name: "stock" } });

  await page.goto(hook.bodies()[0].url);
  await expect(heading(page)).toContainText("stock");
});
