// `sample` says how a task's made-up history goes: its usual milliseconds, and how often it fails.

const steps = (seconds, ...lines) =>
  lines.map((line) => `printf '\\033[32m✔\\033[0m %s\\n' '${line}'; sleep ${seconds / lines.length}`).join("\n");

export function demoTasks(app) {
  const alerts = { webhooks: [`${app}/hooks/on-call`] };
  const http = (name, cron, tag, ms, fails = 0, rest = {}) => ({
    ...{ name, cron, tags: [tag], timeoutSeconds: 120, sample: { ms, fails }, ...rest },
    action: { type: "http", method: "POST", url: `${app}/${name}?ms=${ms}${fails ? `&fails=${fails}` : ""}` },
  });
  const shell = (name, cron, tag, seconds, command, rest = {}) => ({
    ...{ name, cron, tags: [tag], sample: { ms: seconds * 1000, fails: 0 }, ...rest },
    action: { type: "shell", command },
  });
  const backup = (what, seconds) => [
    "backup",
    seconds,
    `tar -czf ${what}.tar.gz -C data . 2>/dev/null\n${steps(seconds, `packed ${what}`, "checked the archive")}\nls -l ${what}.tar.gz`,
    { retries: 2, notify: alerts },
  ];

  return [
    shell("backup-database", "0 2 * * *", ...backup("database", 240)),
    shell("backup-uploads", "0 2 * * *", ...backup("uploads", 420)),
    shell("backup-settings", "0 */6 * * *", ...backup("settings", 12)),
    shell(
      "verify-backups",
      "30 4 * * SUN",
      "backup",
      20,
      'for file in *.tar.gz; do echo "checking $file"; sleep 5; done',
    ),
    shell("disk-usage", "*/5 * * * *", "ops", 0.02, "df -h", {
      notify: { ...alerts, when: ["keyword"], keywords: ["100%"] },
    }),
    shell("load-average", "* * * * *", "ops", 0.01, "uptime"),
    shell("clean-temp-files", "0 * * * *", "ops", 0.05, "find . -name '*.tmp' -mmin +60 -print -delete"),
    shell("rotate-logs", "0 0 * * *", "ops", 6, steps(6, "rotated access.log", "rotated error.log")),
    shell(
      "renew-certificates",
      "17 */4 * * *",
      "ops",
      2,
      `${steps(2, "example.com is valid for 61 days", "api.example.com is valid for 48 days")}\nprintf '\\033[1;31m✘ shop.example.com\\033[0m the challenge failed: no TXT record at _acme-challenge\\n' >&2\nexit 1`,
      {
        sample: { ms: 2000, fails: 1 },
        retries: 1,
        retryIntervalSeconds: 2,
        notify: alerts,
        remark: "If this fails, look at the shop's DNS zone.",
      },
    ),
    shell(
      "reindex-search",
      "*/10 * * * *",
      "search",
      200,
      'for part in $(seq 200); do echo "indexed part $part of 200"; sleep 1; done',
    ),
    shell(
      "export-orders",
      "15 * * * *",
      "reports",
      90,
      steps(90, "read the orders", "wrote orders.csv", "uploaded it"),
    ),
    shell("month-end-close", "0 23 L * *", "billing", 30, steps(30, "closed the books"), { timezone: "Europe/London" }),
    shell("rebuild-thumbnails", null, "media", 15, steps(15, "small", "medium", "large")),
    shell("old-crm-sync", "*/30 * * * *", "sync", 1, "echo nothing to sync", { enabled: false }),
    http("health-check", "*/15 * * * * *", "ops", 30),
    http("send-queued-mail", "* * * * *", "mail", 400),
    http("daily-digest", "0 8 * * MON-FRI", "mail", 25_000, 0, { timezone: "America/New_York" }),
    http("weekly-newsletter", "0 10 * * TUE", "mail", 60_000, 0, { timezone: "Asia/Shanghai" }),
    http("sync-inventory", "*/5 * * * *", "sync", 1200, 1, {
      retries: 3,
      retryIntervalSeconds: 20,
      backoff: "exponential",
      notify: alerts,
    }),
    http("sync-exchange-rates", "*/10 * * * *", "sync", 700, 0.12, { notify: alerts }),
    http("sync-shipments", "@every 7m", "sync", 2500, 0.04),
    http("charge-subscriptions", "0 6 * * *", "billing", 45_000, 0, { catchUp: { policy: "all" }, notify: alerts }),
    http("retry-failed-payments", "H */2 * * *", "billing", 8000),
    http("send-invoices", "0 9 1 * *", "billing", 30_000),
    http("expire-sessions", "*/15 * * * *", "app", 150),
    http("warm-caches", "*/2 * * * *", "app", 900),
    http("rebuild-sitemap", "0 3 * * *", "search", 12_000, 0, { spread: { seconds: 1800, method: "hash" } }),
    ...["sales", "traffic", "stock", "returns", "support", "signups", "refunds", "partners"].map((topic, index) =>
      http(`${topic}-report`, "0 * * * *", "reports", 15_000 + index * 6000),
    ),
    { name: "count-primes", tags: ["jobs"], maxConcurrent: 4, action: { type: "module", file: "count-primes.mjs" } },
  ];
}
