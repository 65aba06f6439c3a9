import pino, { type Logger } from "pino";
import pretty from "pino-pretty";
import type { Settings } from "./config/settings";

export type Log = Logger;

/** JSON lines, or readable ones on a terminal. */
export function createLog(name: string, { logLevel, logFormat }: Pick<Settings, "logLevel" | "logFormat">): Log {
  const readable = logFormat === "auto" ? process.stdout.isTTY : logFormat === "text";
  const output = pino.destination({ sync: true });
  // A full disk or a closed terminal must not stop the schedule.
  output.on("error", () => {});
  return pino(
    {
      name,
      level: logLevel,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    readable
      ? pretty({ destination: output, singleLine: true, ignore: "pid", translateTime: "SYS:HH:MM:ss.l" })
      : output,
  );
}
