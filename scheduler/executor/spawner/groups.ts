import { readdirSync, readFileSync } from "node:fs";
import type { Job } from "./protocol";

/** Gives false if the group has no process left. Signal 0 only asks. */
export function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

const processIds = (): string[] => (process.platform === "linux" ? readdirSync("/proc").filter(Number) : []);

function statusOf(pid: string): { state: string; group: number } {
  const stat = readProc(`${pid}/stat`);
  const [state = "", , group] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { state, group: Number(group) };
}

/** In a container with no init process, dead members stay in the group as zombies. They do not count. */
export function isGroupAlive(pid: number): boolean {
  if (!signalGroup(pid, 0)) return false;
  const members = processIds()
    .map(statusOf)
    .filter(({ group }) => group === pid);
  return members.length === 0 || members.some(({ state }) => state !== "Z");
}

/** The groups of these jobs, found by their environment. For when a spawner died between starting one and saying so. */
export function findGroups(jobs: Job[]): number[] {
  const marks = jobs.map(({ env }) => [`BELFRY_RUN_ID=${env.BELFRY_RUN_ID}`, `BELFRY_ATTEMPT=${env.BELFRY_ATTEMPT}`]);
  return processIds().flatMap((pid) => {
    const environment = new Set(readProc(`${pid}/environ`).split("\0"));
    const { group } = marks.some((mark) => mark.every((entry) => environment.has(entry)))
      ? statusOf(pid)
      : { group: 0 };
    return group > 1 ? [group] : [];
  });
}
