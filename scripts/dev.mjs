import { bundle, generate, install } from "./steps.mjs";

await install();
await generate();
await bundle();

const { context } = await import("esbuild");
const { options } = await import("./bundle.mjs");
await (await context(options)).watch();

process.argv.splice(1, 1, `${process.cwd()}/bin/belfry.js`, "start", "--dev");
await import("../dist/cli.js");
