// Installs and builds whatever is missing or stale. Only Node's own modules are imported up front: it runs on a fresh clone.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";

process.chdir(join(import.meta.dirname, ".."));
process.env.NEXT_TELEMETRY_DISABLED = "1";

export function fail(message) {
  console.error(message);
  process.exit(1);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major * 100 + minor < 2019) fail(`Belfry needs Node 20.19 or later. This is ${process.version}.`);

/** Progress goes to standard error, since `npm pack --json` owns standard output. */
export async function run(program, args, env = {}, { quiet = false } = {}) {
  const child = spawn(program, args, { stdio: ["ignore", quiet ? "pipe" : 2, 2], env: { ...process.env, ...env } });
  // Another step may fail meanwhile.
  const stop = () => child.kill();
  process.once("exit", stop);
  const [stdout, [status]] = await Promise.all([
    child.stdout && text(child.stdout),
    once(child, "close").catch(() => []),
  ]);
  process.off("exit", stop);
  if (status !== 0) fail(`${stdout ?? ""}This failed: ${[program, ...args].join(" ")}`);
}

const PROGRESS_SECONDS = 15;

function fingerprint(inputs) {
  const hash = createHash("sha256").update(`${process.versions.modules} ${process.platform} ${process.arch}`);
  for (const input of inputs) {
    const names = statSync(input).isDirectory() ? readdirSync(input, { recursive: true }).sort() : [""];
    for (const file of names.map((name) => join(input, name))) {
      if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
    }
  }
  return hash.digest("hex");
}

/** The stamp lives inside what the step makes, so removing that makes the step stale. */
const step = (title, inputs, stamp, make) => {
  const isFresh = () => existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(inputs);
  const markFresh = (print = fingerprint(inputs)) => {
    mkdirSync(dirname(stamp), { recursive: true });
    writeFileSync(stamp, print);
  };
  const ensure = async () => {
    if (isFresh()) return;
    console.error(`▸ ${title}`);
    const print = fingerprint(inputs);
    rmSync(stamp, { force: true });
    let seconds = 0;
    const timer = setInterval(() => {
      seconds += PROGRESS_SECONDS;
      console.error(`  ${title.replace(/ \(.*/, "")}: ${seconds} s so far`);
    }, PROGRESS_SECONDS * 1000);
    await make();
    clearInterval(timer);
    markFresh(print);
  };
  return Object.assign(ensure, { markFresh });
};

export const install = step("Installing packages", ["package-lock.json"], "node_modules/.belfry-stamp", () =>
  run("npm", ["ci", "--include=dev", "--ignore-scripts"]),
);

/** It is the only package whose install script is needed. */
export const driver = step(
  "Fetching the SQLite driver (or compiling it, which takes a minute or two)",
  [],
  "node_modules/better-sqlite3/.belfry-stamp",
  // At its own -O3, SQLite takes nearly twice as long to compile.
  () =>
    run("npm", ["rebuild", "better-sqlite3"], { JOBS: "max", CFLAGS: process.env.CFLAGS ?? "-O2" }, { quiet: true }),
);

export const generate = step(
  "Generating the database clients",
  ["prisma/schema.prisma", "scripts/generate.mjs", "package-lock.json"],
  "lib/db/generated/.stamp",
  () => run(process.execPath, ["scripts/generate.mjs"]),
);

export const bundle = step(
  "Building the scheduler and the command line",
  ["cli", "lib", "scheduler", "scripts/bundle.mjs", "package.json", "tsconfig.types.json"],
  "dist/.stamp",
  async () => (await import("./bundle.mjs")).build(run),
);

// A Turbopack build does not survive `npm pack`, which drops its symbolic links.
const web = step(
  "Building the web interface (a minute or two)",
  ["app", "components", "lib", "next.config.mjs", "postcss.config.mjs", "package-lock.json"],
  ".next/.stamp",
  async () => {
    await run(
      process.execPath,
      ["node_modules/next/dist/bin/next", "build", "--webpack"],
      { NODE_ENV: "production" },
      { quiet: true },
    );
    (await import("./web-runtime.mjs")).keepRuntime();
  },
);

/** Compiling the driver takes one core, and longer than all the rest. */
export async function build() {
  await Promise.all([driver(), generate().then(bundle).then(web)]);
}
