import { build, install } from "./steps.mjs";

// As npm's `prepare` script, this runs when the packages have just been installed.
if (process.argv.includes("--installed")) install.markFresh();
else await install();

if (!process.env.BELFRY_INSTALL_ONLY) await build();
