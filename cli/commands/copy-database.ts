import { copyFileSync, existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { SECOND } from "@/lib/core/limits";
import { counted } from "@/lib/core/text/words";
import { keyFile } from "@/lib/platform/config/secret-key";
import type { Settings } from "@/lib/platform/config/settings";
import { isMysqlUrl, MYSQL_URL_FORM, readSettings } from "@/lib/platform/config/settings";
import { StartupError } from "@/lib/platform/config/startup-error";
import type { CopyProgress } from "@/lib/store/copy";
import { copyAll } from "@/lib/store/copy";
import { probeWeb } from "../server/probe-web";

const FORMS = "mysql://USER:PASSWORD@HOST:3306/DATABASE, or sqlite:FOLDER for a data folder";

function targetOf(url: string, settings: Settings): Settings {
  if (/^(mysql|mariadb):/.test(url)) {
    if (!isMysqlUrl(url)) throw new StartupError(`--to: ${MYSQL_URL_FORM}`);
    return { ...settings, databaseUrl: url };
  }
  const [, path] = /^(?:sqlite|file):(?:\/\/)?(.+)$/.exec(url) ?? [];
  if (!path) throw new StartupError(`--to: Must look like ${FORMS}.`);
  const isFile = basename(path) === "belfry.db";
  if (!isFile && /\.(db|sqlite3?)$/.test(path))
    throw new StartupError("--to: Name a folder. Belfry's file in it is always belfry.db.");
  return { ...settings, databaseUrl: undefined, dataDir: resolve(isFile ? dirname(path) : path) };
}

/** A line now and then, and one for each table's end. */
function showing(): CopyProgress {
  let shownAt = performance.now();
  return (step, table, done, total) => {
    if (done < total && performance.now() - shownAt < (process.stderr.isTTY ? 1 : 10) * SECOND) return;
    shownAt = performance.now();
    console.error(
      `${step === "copy" ? "Copying" : "Checking"} ${table}: ${done.toLocaleString("en")} of ${counted(total, "row")}`,
    );
  };
}

export async function copyDatabase({ to: url }: { to: string }): Promise<void> {
  const settings = readSettings();
  const to = targetOf(url, settings);
  async function refuseWeb(): Promise<void> {
    const web = await probeWeb(settings);
    if (web === "silent")
      throw new StartupError(
        `Something on port ${settings.port} does not answer, and may be the web. Stop it first, or set PORT to a free one.`,
      );
    if (web === "serving")
      throw new StartupError(`Stop Belfry first: the source is in use by the web, on port ${settings.port}.`);
  }
  const counts = await copyAll(settings, to, { report: showing(), refuseWeb });
  if (!settings.secretKey && existsSync(keyFile(settings)) && !existsSync(keyFile(to)))
    copyFileSync(keyFile(settings), keyFile(to));

  const rows = [...counts.values()].reduce((sum, count) => sum + count, 0);
  console.log(
    `Copied and checked ${counted(rows, "row")}, with ${counted(counts.get("runs") ?? 0, "run")}. The source is unchanged.`,
  );
  const setting = to.databaseUrl
    ? "Set DATABASE_URL to the new database"
    : `Remove DATABASE_URL, set BELFRY_DATA_DIR=${to.dataDir}`;
  const key = settings.secretKey ? "BELFRY_SECRET_KEY" : keyFile(to);
  console.log(`${setting}, keep ${key} as it is, and start Belfry.`);
  console.log("Do not start it on the source again: each would run the same waiting runs.");
  console.log("Change your backups too, or they go on copying the source.");
}
