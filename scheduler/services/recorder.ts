import { Mutex } from "async-mutex";
import { batches } from "@/lib/core/collections";
import { MiB, SECOND } from "@/lib/core/limits";
import { keyOf, type Outcome } from "@/lib/core/runs/work";
import type { Database } from "@/lib/db/database";
import { databaseCause } from "@/lib/db/errors";
import type { ClaimRequest } from "@/lib/engine/runs/claim";
import type { Turnover } from "@/lib/engine/runs/finish";
import { finish, finishAndClaim } from "@/lib/engine/runs/finish";
import { recountOutput, storeOutput } from "@/lib/engine/runs/output";
import type { Log } from "@/lib/platform/log/log";
import { tryWriting } from "@/lib/store/counters";
import { type AttemptOutput, Backlog, bytesIn } from "../executor/backlog";

/** The longest that an outcome waits in a burst. */
export const RECORD_WITHIN_MS = SECOND;

const OUTCOMES_PER_BATCH = 1000;
const FEW_OUTCOMES = 200;

/** A claim may have to wait for this much output to be stored. */
const OUTPUT_PER_STEP = MiB;

/** Output that cannot be stored while outcomes can is given up after this many tries. */
export const OUTPUT_TRIES = 5;

/** After a step it pauses this many times as long as the step took, so that a flood of output leaves the database to others. */
const REST = 4;

type Parts = {
  db: Database;
  log: Log;
  /** With `hasStartedNext`, the steps that follow are under way already. */
  onRecorded(outcomes: Outcome[], hasStartedNext?: boolean): void;
  isInBurst(): boolean;
  again(inMs: number): void;
};

/** Keeps what an executor reports until the database has it, through any outage. */
export class Recorder {
  /** Its outcomes are of attempts that have ended, but are still `running` in the database. */
  readonly backlog = new Backlog();
  /** Tries in a row at which output failed: while the database took other writes, and while it took outcomes. */
  #failures = { alone: 0, pastOutcomes: 0 };
  #restsUntil = 0;
  readonly #turn = new Mutex();

  constructor(private readonly parts: Parts) {}

  /** Records the outcomes, except those with much output still to store, and those whose task is locked. */
  async flush(): Promise<void> {
    await this.#step({ endedOnly: true });
  }

  /** The quick way for a few outcomes with little output. Whatever it leaves, as after an error, is left to `flush`. */
  flushAndClaim(request: ClaimRequest): Promise<Turnover | undefined> {
    const { backlog, parts } = this;
    return this.#turn.runExclusive(async () => {
      const outcomes = [...backlog.outcomes];
      if (outcomes.length === 0 || outcomes.length > FEW_OUTCOMES) return undefined;
      const output = outcomes.flatMap((outcome) => backlog.output.get(keyOf(outcome)) ?? []);
      if (bytesIn(output) > OUTPUT_PER_STEP / 4) return undefined;
      const turnover = await finishAndClaim(parts.db, outcomes, output, request).catch(() => undefined);
      if (!turnover) return undefined;
      const done = outcomes.filter((outcome) => !turnover.deferred.includes(outcome));
      for (const outcome of done) backlog.output.delete(keyOf(outcome));
      backlog.removeOutcomes(done);
      parts.onRecorded(done, Boolean(turnover.next?.grants.length));
      return turnover;
    });
  }

  /** The same as `flush`, and the output of running attempts too. */
  pass = async (): Promise<boolean> => {
    const started = this.parts.db.clock.monotonic();
    const youngForMs = (this.backlog.outcomes[0]?.finishedAt ?? -Infinity) + RECORD_WITHIN_MS - this.parts.db.now();
    if (this.parts.isInBurst() && youngForMs > 0 && youngForMs <= RECORD_WITHIN_MS) {
      this.parts.again(youngForMs);
      return false;
    }
    const isResting = started < this.#restsUntil;
    const { failure, isBehind } = await this.#step({ endedOnly: isResting });
    if (failure) throw failure;
    if (!isResting)
      this.#restsUntil =
        this.parts.db.clock.monotonic() + Math.min((this.parts.db.clock.monotonic() - started) * REST, 1000);
    if (this.backlog.output.size > 0)
      this.parts.again(this.parts.isInBurst() ? RECORD_WITHIN_MS : this.#restsUntil - this.parts.db.clock.monotonic());
    return isBehind;
  };

  /** `failure` is why output could not be stored. `isBehind` says that outcomes wait for more output than one step takes. */
  #step({ endedOnly }: { endedOnly: boolean }): Promise<{ failure: unknown; isBehind: boolean }> {
    const { db, log, onRecorded } = this.parts;
    const { backlog } = this;
    return this.#turn.runExclusive(async () => {
      // Output goes first, so that an ended run has all of it, and apart, so that it cannot fail a state change.
      const output = backlog.takeOutput(OUTPUT_PER_STEP, { endedOnly });
      const complete = backlog.nextOutcomes();
      const isBehind = complete.length < backlog.outcomes.length;
      const failure = await this.#store(output, complete);
      const outcomes = failure ? await this.#outcomesWithoutOutput() : complete;

      let recorded = 0;
      for (const batch of batches(outcomes, OUTCOMES_PER_BATCH)) {
        const deferred = new Set(await finish(db, batch));
        const done = batch.filter((outcome) => !deferred.has(outcome));
        backlog.removeOutcomes(done);
        recorded += done.length;
        if (done.length > 0) onRecorded(done);
      }
      if (failure && recorded > 0 && ++this.#failures.pastOutcomes >= OUTPUT_TRIES) {
        const lost = backlog.takeOutput();
        log.error(
          { cause: databaseCause(failure), attempts: lost.map(keyOf) },
          "Output could not be stored, and is lost",
        );
        await db.transaction((tx) => recountOutput(tx, lost));
      }
      return { failure, isBehind };
    });
  }

  /** As an outage ends, output can fail just before an outcome succeeds. So outcomes go ahead only if that keeps happening. */
  async #outcomesWithoutOutput(): Promise<Outcome[]> {
    await tryWriting(this.parts.db);
    return ++this.#failures.alone >= OUTPUT_TRIES ? [...this.backlog.outcomes] : this.backlog.nextOutcomes();
  }

  async #store(output: AttemptOutput[], ending: Outcome[]): Promise<unknown> {
    if (output.length === 0) return undefined;
    try {
      await storeOutput(this.parts.db, output, ending);
      this.#failures = { alone: 0, pastOutcomes: 0 };
      return undefined;
    } catch (error) {
      this.backlog.putBack(output);
      return error;
    }
  }
}
