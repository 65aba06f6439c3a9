// Turns output into blocks of styled text. A block that is full never changes, so it is drawn only once.
import Anser from "anser";
import type { CSSProperties } from "react";

export type Span = { text: string; style?: CSSProperties };
export type Block = { id: number; spans: Span[]; text: string; lines: number };

const BLOCK_CHARACTERS = 8192;

/** A command that never stops writing must not fill the tab's memory. */
const MAX_BLOCKS = 1200;

/** The 16 named colours, chosen to be read on the view's dark ground. */
const PALETTE = [
  ...["#8b909c", "#ff8f8a", "#5fd08a", "#f0c674", "#8ab4ff", "#e19cf5", "#6fd6e0", "#dfe1e7"],
  ...["#a3a8b4", "#ffaaa6", "#8be6ab", "#ffe08a", "#aecbff", "#efbcff", "#9be9f0", "#ffffff"],
];
const NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

function colourOf(name: string | null, rgb: string | null): string | undefined {
  const [, bright, word = "", number] = /^ansi-(?:(bright-)?([a-z]+)|palette-(\d+))$/.exec(name ?? "") ?? [];
  if (word === "truecolor") return `rgb(${rgb})`;
  if (!number) return NAMES.includes(word) ? PALETTE[NAMES.indexOf(word) + (bright ? 8 : 0)] : undefined;
  const index = Number(number) - 16;
  const cube = [Math.floor(index / 36), Math.floor(index / 6) % 6, index % 6].map((step) => step && 55 + step * 40);
  return `rgb(${index < 216 ? cube : Array(3).fill(8 + (index - 216) * 10)})`;
}

function styleOf({ fg, bg, fg_truecolor, bg_truecolor, decorations }: Anser.AnserJsonEntry): CSSProperties | undefined {
  if (!fg && !bg && decorations.length === 0) return undefined;
  const background = colourOf(bg, bg_truecolor);
  return {
    color: colourOf(fg, fg_truecolor),
    // Toned down, so that text in any colour can be read on it.
    background: background && `color-mix(in srgb, ${background} 30%, transparent)`,
    fontWeight: decorations.includes("bold") ? 700 : undefined,
    fontStyle: decorations.includes("italic") ? "italic" : undefined,
    textDecoration: decorations.includes("underline") ? "underline" : undefined,
    opacity: decorations.includes("dim") ? 0.75 : undefined,
  };
}

const ESC = "\u001b";
const LAST_COLOURS = new RegExp(`${ESC}\\[[\\d;]*m`, "g");
const UNFINISHED = new RegExp(`${ESC}(\\[[\\d;?]*)?$`);

/** As on a terminal, a progress bar shows only its last state. */
const overwritten = (text: string) =>
  text.includes("\r")
    ? text
        .split("\n")
        .map((line) => line.split("\r").findLast(Boolean) ?? "")
        .join("\n")
    : text;

function blockOf(id: number, source: string): Block {
  const entries = Anser.ansiToJson(source, { use_classes: true, remove_empty: true });
  const spans = entries.map((entry) => ({
    text: entry.content.replace(/(?![\n\t])\p{Cc}/gu, ""),
    style: styleOf(entry),
  }));
  const text = spans.map((span) => span.text).join("");
  return { id, spans, text, lines: text.split("\n").length - 1 || 1 };
}

export class OutputBlocks {
  readonly #decoder = new TextDecoder();
  #full: Block[] = [];
  #count = 0;
  #open = "";
  /** The colour codes that are still in force at the start of the open block. */
  #colours = "";

  append(bytes: Uint8Array): Block[] {
    this.#open += this.#decoder.decode(bytes, { stream: true });
    while (this.#open.length > BLOCK_CHARACTERS * 2) this.#close();
    const open = blockOf(this.#count, this.#colours + overwritten(this.#open.replace(UNFINISHED, "")));
    return [...this.#full, open];
  }

  #close(): void {
    const head = this.#open.slice(0, BLOCK_CHARACTERS);
    // Only a line longer than a block is cut, and then neither inside a code nor inside a character.
    const end =
      head.lastIndexOf("\n") + 1 || head.replace(UNFINISHED, "").replace(/[\ud800-\udbff]$/, "").length || head.length;
    const source = this.#colours + overwritten(head.slice(0, end));
    this.#full = [...this.#full.slice(1 - MAX_BLOCKS), blockOf(this.#count++, source)];
    this.#colours = (source.match(LAST_COLOURS) ?? []).slice(-8).join("");
    this.#open = this.#open.slice(end);
  }
}
