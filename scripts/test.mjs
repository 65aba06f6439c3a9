// `npm test`, and with `long`, `kafka`, `slow` or `faults` that suite alone. It installs and builds what it needs.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, fail, install } from "./steps.mjs";
import { ensurePrograms } from "./system-programs.mjs";

const VITEST = ["node_modules/vitest/vitest.mjs", "run"];
const PLAYWRIGHT = ["node_modules/@playwright/test/cli.js", "test"];

/** Each project of a runner, with the programs that it needs. */
const SUITES = {
  quick: [
    [
      VITEST,
      {
        unit: [],
        sqlite: ["openssl", "curl", "redis"],
        mysql: ["mysql", "openssl", "curl", "redis"],
        "fleet-sqlite": ["redis", "openssl"],
      },
    ],
    [PLAYWRIGHT, { "browser-sqlite": ["chromium", "redis", "curl"] }],
  ],
  long: [
    [VITEST, { "long-sqlite": ["redis"], "long-mysql": ["redis", "mysql"], "fleet-mysql": ["redis", "mysql"] }],
    [VITEST, { kafka: ["kafka"] }],
    [PLAYWRIGHT, { "browser-mysql": ["chromium", "mysql", "curl"] }],
  ],
  kafka: [[VITEST, { kafka: ["kafka"] }]],
  slow: [[VITEST, { slow: ["redis", "mysql"] }]],
  faults: [[[...VITEST, "--no-file-parallelism"], { "faults-sqlite": ["redis"], "faults-mysql": ["redis", "mysql"] }]],
};

const runners = SUITES[process.argv[2] ?? "quick"] ?? fail(`The suites are: ${Object.keys(SUITES).join(", ")}.`);
await install();
await build();
const { missing, advice } = ensurePrograms(runners.flatMap(([, projects]) => Object.values(projects).flat()));

const folder = mkdtempSync(join(tmpdir(), "belfry-tests-"));
const leftOut = [];
let failed = false;
for (const [command, projects] of runners) {
  const names = Object.keys(projects);
  const possible = names.filter((name) => !projects[name].some((program) => missing.includes(program)));
  leftOut.push(...names.filter((name) => !possible.includes(name)));
  if (possible.length === 0) continue;
  const args = [...command, ...possible.map((name) => `--project=${name}`)];
  const env = { ...process.env, TEST_TEMP: folder };
  failed = spawnSync(process.execPath, args, { stdio: "inherit", env }).status !== 0;
  // So that the failure is the last thing in the log.
  if (failed) break;
}
rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

if (leftOut.length > 0)
  console.error(`\nThese suites were left out: ${leftOut.join(", ")}. To run them, first run:\n  ${advice}`);
process.exit(failed || (leftOut.length > 0 && process.env.CI === "true") ? 1 : 0);
