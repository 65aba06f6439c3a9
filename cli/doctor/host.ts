// The checks of this host: its settings and its disk.

import { once } from "node:events";
import { accessSync, constants, existsSync, statfsSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { MiB } from "@/lib/core/limits";
import { messageOf } from "@/lib/core/text/error";
import type { Settings } from "@/lib/platform/config/settings";
import { isLoopback, warnOfOtherProxy } from "@/lib/platform/config/settings";
import { fitSlots } from "@/scheduler/executor/open-files";
import { listen } from "../server/listen";
import { probeWeb } from "../server/probe-web";
import { type Finding, fault, unlessAny, warning } from "./finding";

async function portFault(settings: Settings): Promise<Finding | undefined> {
  if ((await probeWeb(settings)) === "serving") return undefined;
  const probe = createServer();
  try {
    await listen(probe, settings);
    await once(probe.close(), "close");
    return undefined;
  } catch (error) {
    return warning(messageOf(error), "This matters only on a host that runs the web.");
  }
}

export async function checkSettings(settings: Settings): Promise<Finding[]> {
  const { host, publicUrl, hasOwnPublicUrl, slots } = settings;
  const found: Finding[] = [];
  warnOfOtherProxy({ warn: (text) => found.push(warning(`${text}.`, "Or unset it for Belfry.")) });
  const tooFewFiles = () =>
    found.push(
      warning(
        "The limit on open files is low, so fewer runs go at once.",
        "Raise it with ulimit -n, or LimitNOFILE under systemd.",
      ),
    );
  fitSlots(slots, { info() {}, error() {}, warn: tooFewFiles });
  const isExposed = !isLoopback(host) && !publicUrl.startsWith("https:");
  return unlessAny(
    [
      ...found,
      await portFault(settings),
      isExposed &&
        warning(
          "Other hosts can reach the web with no HTTPS, so passwords travel in the open.",
          "Put a reverse proxy in front, and set BELFRY_PUBLIC_URL to its https address.",
        ),
      hasOwnPublicUrl &&
        publicUrl.startsWith("https:") &&
        settings.trustedProxies.length === 0 &&
        warning(
          "Everyone behind the proxy shares one limit on wrong passwords.",
          "Set BELFRY_TRUSTED_PROXIES to the proxy's address.",
        ),
    ],
    `They are in order. The console is at ${publicUrl}.`,
  );
}

/** NFS, SMB and CIFS, by the numbers of statfs(2). */
const NETWORK_DISKS = [0x6969, 0x517b, 0xfe534d42, 0xff534d42];
const FREE = { least: 100 * MiB, enough: 1024 * MiB };

function checkFolder(path: string, setting: string, holdsSqlite: boolean): (Finding | false)[] {
  let folder = path;
  while (!existsSync(folder)) folder = dirname(folder);
  try {
    accessSync(`${folder}/.`, constants.W_OK);
  } catch {
    return [fault(`This user cannot write to ${folder}.`, `Give it that folder, or set ${setting} to another.`)];
  }
  const { bavail, bsize, type } = statfsSync(folder);
  const free = bavail * bsize;
  return [
    free < FREE.enough &&
      (free < FREE.least ? fault : warning)(
        `${folder} has ${Math.floor(free / MiB)} MiB free.`,
        "Make room. To keep less history, lower BELFRY_RETENTION_DAYS or BELFRY_OUTPUT_BUDGET_MB.",
      ),
    holdsSqlite &&
      NETWORK_DISKS.includes(type) &&
      fault(
        `${folder} is on a network disk, where SQLite is not safe.`,
        "Set BELFRY_DATA_DIR to a local disk, or use MySQL.",
      ),
  ];
}

export const checkDisk = ({ dataDir, databaseUrl }: Settings): Finding[] =>
  unlessAny(
    [...(databaseUrl ? [] : checkFolder(dataDir, "BELFRY_DATA_DIR", true)), ...checkFolder(tmpdir(), "TMPDIR", false)],
    databaseUrl
      ? "There is room for temporary files. The database server's disk was not checked."
      : `There is room in ${dataDir}.`,
  );
