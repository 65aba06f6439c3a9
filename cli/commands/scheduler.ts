import { readSettings } from "@/lib/config/settings";
import { openDatabase } from "@/lib/db/database";
import { prepareDatabase } from "@/lib/db/prepare";
import { createLog } from "@/lib/log";
import { startScheduler } from "@/scheduler/scheduler";
import { logPrepared } from "../server/announce";
import { stopRequests } from "../server/signals";

export async function scheduler({ paused }: { paused?: boolean }): Promise<void> {
  const settings = readSettings();
  const log = createLog("scheduler", settings);
  const prepared = await prepareDatabase(settings, { pause: paused });
  if (!process.send) logPrepared(log, prepared);

  const { asked, hurry } = stopRequests();
  const running = await startScheduler(await openDatabase(settings), settings, log);
  if (process.connected) process.send?.("ready");
  await asked;
  await running.stop(hurry);
  log.info("The scheduler has stopped");
  process.exit(0);
}
