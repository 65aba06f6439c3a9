import { SLOT_KINDS, type SlotKind } from "@/lib/core/tasks/action";
import type { Database } from "@/lib/db/database";
import { SETTLE_AFTER_MS } from "@/lib/engine/runs/reserve";
import { type NextDueTimes, NOTHING_YET, readNextDue } from "@/lib/store/next-due";
import { GATES_EVERY_MS } from "./gatekeeper";

/** The most that a lost wake-up costs. */
export const POLL_MS = 250;

/** Between polls that quick jobs ask for, one after another. */
const LEAST_GAP_MS = 20;

type Parts = {
  db: Database;
  queues: string[];
  hasRoomIn(slotKind: SlotKind): boolean;
  isInBurst(): boolean;
  onCommandsInSight(): void;
  wake(
    service: "planner" | "dispatcher" | "notifier" | "aligner" | "advancer" | "settler" | `${"window" | "pool"} keeper`,
    inMs: number,
  ): void;
};

/** Does the polling for the services that have to be punctual, and wakes each at its time. */
export class DueWorkPoller {
  nextDue: NextDueTimes = NOTHING_YET;

  #polledAt = -Infinity;

  constructor(private readonly parts: Parts) {}

  get isClaimNear(): boolean {
    return Math.abs(this.nextDue.claimAt - this.parts.db.now()) < POLL_MS;
  }

  get restMs(): number {
    return Math.max(0, this.#polledAt + LEAST_GAP_MS - this.parts.db.clock.monotonic());
  }

  pass = async (): Promise<void> => {
    const { db, queues, hasRoomIn, isInBurst, onCommandsInSight, wake } = this.parts;
    // Finding the next due run means reading all that are ready. In a burst they are many, and it is due now.
    const inBurst = isInBurst();
    const before = this.nextDue;
    this.#polledAt = db.clock.monotonic();
    this.nextDue = await readNextDue(db, queues, inBurst ? [] : SLOT_KINDS.filter(hasRoomIn));
    const { paused, planAt, claimAt, shellAt, notifyAt, advanceAt, markedAt, hasBacklogsToAlign } = this.nextDue;
    if (hasBacklogsToAlign) wake("aligner", 0);
    // The clock counts whole milliseconds, so one more makes sure that the time has come.
    const waitFor = (at: number) => (at <= db.now() ? 0 : at - db.now() + 1);
    // Also in a pause, so that a cancelled workflow ends. The steps that this queues do not start.
    wake("advancer", waitFor(advanceAt));
    wake("settler", waitFor(markedAt + SETTLE_AFTER_MS));
    if (paused) return;
    if (this.nextDue.atWindows) wake("window keeper", before.atWindows ? GATES_EVERY_MS : 0);
    if (this.nextDue.atPools) wake("pool keeper", before.atPools ? GATES_EVERY_MS : 0);
    if (shellAt < Infinity) onCommandsInSight();

    wake("planner", waitFor(planAt));
    wake("dispatcher", inBurst ? 0 : waitFor(claimAt));
    wake("notifier", waitFor(notifyAt));
  };
}
