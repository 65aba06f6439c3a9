// Node's own "pipes" are sockets, on which `echo > /dev/stderr` and `cat /dev/stdin` fail. Jobs get real ones.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { constants, mkdtempSync, openSync, rmSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type Pipe = { read: number; write: number };

/** Making a pipe takes a process, so many are made at once. */
const PIPES_AT_ONCE = 256;

const spare: Pipe[] = [];

function makePipes(): void {
  const folder = mkdtempSync(join(tmpdir(), "belfry-"));
  try {
    const paths = Array.from({ length: PIPES_AT_ONCE }, (_, index) => join(folder, String(index)));
    execFileSync("mkfifo", paths, { env: { ...process.env, PATH: `/usr/bin:/bin:${process.env.PATH}` } });
    for (const path of paths) {
      const read = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      spare.push({ read, write: openSync(path, constants.O_WRONLY) });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A failure is left for the job that needs a pipe to report. */
export function stockPipes(): void {
  try {
    makePipes();
  } catch {}
}

export function takePipe(): Pipe {
  for (;;) {
    const pipe = spare.pop();
    if (pipe) return pipe;
    makePipes();
  }
}

/** An open file with no name, positioned at its start. */
export function scratchFile(content = ""): number {
  const path = join(tmpdir(), `belfry-${randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  writeSync(file, content, 0);
  return file;
}
