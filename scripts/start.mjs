import { build, install } from "./steps.mjs";

await install();
await build();

// In this process, so that signals reach the supervisor.
process.argv.splice(1, 1, `${process.cwd()}/bin/belfry.js`, "start");
await import("../dist/cli.js");
