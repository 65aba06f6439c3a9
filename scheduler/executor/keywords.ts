import { StringDecoder } from "node:string_decoder";

/** Looks for keywords in a stream of any length, also across the edges of its writes. */
export class KeywordMatcher {
  readonly #decoder = new StringDecoder();
  readonly #missing: Map<string, string>;
  readonly #overlap: number;
  #carried = "";

  constructor(
    private readonly keywords: string[],
    private readonly ignoreCase: boolean,
  ) {
    this.#missing = new Map(keywords.map((keyword) => [keyword, this.#fold(keyword)]));
    this.#overlap = Math.max(...[...this.#missing.values()].map(({ length }) => length));
  }

  // Upper case, because the lower case of Σ depends on the letter after it.
  #fold(text: string): string {
    return this.ignoreCase ? text.toUpperCase() : text;
  }

  write(bytes: Uint8Array): void {
    if (this.#missing.size === 0) return;
    const text = this.#carried + this.#fold(this.#decoder.write(bytes));
    for (const [keyword, folded] of this.#missing) if (text.includes(folded)) this.#missing.delete(keyword);
    this.#carried = text.slice(-this.#overlap);
  }

  get matched(): string[] {
    return this.keywords.filter((keyword) => !this.#missing.has(keyword));
  }
}
