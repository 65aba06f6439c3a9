import { existsSync } from "node:fs";
import { build, driver, install } from "./steps.mjs";

// As npm's `prepare` script, this runs when the packages have just been installed, but also for `npm pack` in a fresh clone.
if (process.argv.includes("--installed") && existsSync("node_modules/next"))
  for (const step of [install, driver]) step.markFresh();
else await install();
await build();
