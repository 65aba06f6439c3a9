// The file $BELFRY_RESULT, to which a command may write its result.

import {
  chownSync,
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  mkdtempSync,
  openSync,
  readSync,
  rm,
  rmdirSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readForeignJson } from "@/lib/core/input/json";
import { firstBadLine, textOfBytes } from "@/lib/core/input/text-file";
import { msg } from "@/lib/core/text/message";
import type { Answer } from "../answer";
import { resultTooLarge, returned } from "../answer";

/** Undefined if it has more than `limit` bytes. */
function readUpTo(file: number, limit: number): Buffer | undefined {
  const { size } = fstatSync(file);
  if (size > limit) return undefined;
  const bytes = Buffer.allocUnsafe(size);
  return bytes.subarray(0, readSync(file, bytes, { position: 0 }));
}

/** JSON may be indented, and is measured once it is not. */
const ROOM_FOR_SPACES = 4;

/** It is in a folder of its own, so that a command can also move a file into its place. */
export class ResultFile {
  readonly #folder = mkdtempSync(join(tmpdir(), "belfry-result-"));
  readonly path = join(this.#folder, "result");

  constructor(private readonly owner?: { uid: number; gid: number }) {
    if (owner) chownSync(this.#folder, owner.uid, owner.gid);
  }

  read(limit: number): Answer {
    if (!lstatSync(this.path, { throwIfNoEntry: false })) return {};
    // A command of another user must not be able to make this process read what that user cannot.
    const file = openSync(
      this.path,
      constants.O_RDONLY | constants.O_NONBLOCK | (this.owner ? constants.O_NOFOLLOW : 0),
    );
    try {
      const stats = fstatSync(file);
      if (!stats.isFile() || (this.owner && stats.uid !== this.owner.uid)) return { error: msg("result_not_a_file") };
      const bytes = readUpTo(file, limit * ROOM_FOR_SPACES);
      if (!bytes) return { error: resultTooLarge(limit) };
      const text = textOfBytes(bytes);
      if (text === undefined) return { error: msg("not_utf8", { what: "$BELFRY_RESULT", line: firstBadLine(bytes) }) };
      const json = readForeignJson(text);
      return text === "" ? {} : returned(json === undefined ? text.replace(/\r?\n$/, "") : json, limit);
    } finally {
      closeSync(file);
    }
  }

  remove(): void {
    try {
      // Most commands write nothing, and this is quicker.
      rmdirSync(this.#folder);
    } catch {
      rm(this.#folder, { recursive: true, force: true }, () => {});
    }
  }
}
