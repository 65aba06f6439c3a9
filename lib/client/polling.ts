import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, ConnectionError } from "./errors";

/** Long enough for the server to be restarted. */
const PATIENCE_MS = 30_000;

const mayPass = (error: unknown) =>
  error instanceof ConnectionError || (error instanceof ApiError && error.status > 501);

/** The pace of one polling loop: quick at first and after news, slower while nothing happens. */
export class Poller {
  #waitMs = 0;
  #answered = false;

  constructor(private readonly signal?: AbortSignal) {}

  /** Once the server has answered, a short outage is waited out. */
  async ask<Reply>(request: () => Promise<Reply>): Promise<Reply> {
    const giveUpAt = performance.now() + PATIENCE_MS;
    for (;;) {
      try {
        const reply = await request();
        this.#answered = true;
        return reply;
      } catch (error) {
        if (!this.#answered || !mayPass(error) || performance.now() > giveUpAt) throw error;
        await this.pause(false);
      }
    }
  }

  async pause(hadNews: boolean): Promise<void> {
    this.#waitMs = hadNews ? 100 : Math.min(this.#waitMs * 1.5 + 20, 500);
    await sleep(this.#waitMs, undefined, { signal: this.signal }).catch(() => this.signal?.throwIfAborted());
  }
}
