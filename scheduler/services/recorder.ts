import { Mutex } from "async-mutex";
import { type AttemptKey, keyOf, type Outcome, type OutputUpdate } from "@/lib/core/work";
import type { Database } from "@/lib/db/database";
import { databaseCause } from "@/lib/db/errors";
import type { Log } from "@/lib/log";
import { finish } from "@/lib/queue/finish";
import { storeOutput } from "@/lib/runs/output";
import { mergeUpdates } from "../executor/output";

const OUTCOMES_PER_BATCH = 1000;

/** Output that cannot be stored while outcomes can is given up after this many tries. */
const OUTPUT_TRIES = 5;

/** Keeps what an executor reports until the database has it, through any outage. */
export class Recorder {
  #outcomes: Outcome[] = [];
  #output = new Map<string, AttemptKey & OutputUpdate>();
  #outputFailures = 0;
  readonly #turn = new Mutex();

  constructor(
    private readonly db: Database,
    private readonly log: Log,
    private readonly onRecorded: (outcomes: Outcome[]) => void,
  ) {}

  /** Attempts that have ended, but are still `running` in the database. */
  get unrecorded(): readonly Outcome[] {
    return this.#outcomes;
  }

  addOutcome(outcome: Outcome): void {
    this.#outcomes.push(outcome);
  }

  addOutput({ runId, attempt }: AttemptKey, update: OutputUpdate): void {
    const key = keyOf({ runId, attempt });
    const earlier = this.#output.get(key);
    this.#output.set(key, { runId, attempt, ...(earlier ? mergeUpdates(earlier, update) : update) });
  }

  /** Writes all that was reported before the call. */
  flush(): Promise<void> {
    return this.#turn.runExclusive(async () => {
      let count = this.#outcomes.length;
      // Output goes first, so that an ended run has all of it, and apart, so that it cannot fail a state change.
      const failure = await this.#flushOutput();
      const triesOutcomes = count > 0;
      while (count > 0) {
        const batch = this.#outcomes.slice(0, Math.min(count, OUTCOMES_PER_BATCH));
        await finish(this.db, batch);
        this.#outcomes.splice(0, batch.length);
        count -= batch.length;
        this.onRecorded(batch);
      }
      if (failure && triesOutcomes && ++this.#outputFailures >= OUTPUT_TRIES) {
        this.log.error(
          { cause: failure, attempts: [...this.#output.keys()] },
          "Output could not be stored, and is lost",
        );
        this.#output.clear();
      }
    });
  }

  /** Gives the cause if it failed. */
  async #flushOutput(): Promise<string | undefined> {
    if (this.#output.size === 0) return undefined;
    const taken = this.#output;
    this.#output = new Map();
    try {
      await storeOutput(this.db, [...taken.values()]);
      this.#outputFailures = 0;
      return undefined;
    } catch (error) {
      const newer = this.#output;
      this.#output = taken;
      for (const update of newer.values()) this.addOutput(update, update);
      return databaseCause(error);
    }
  }
}
