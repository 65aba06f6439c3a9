import { taskIdsOf } from "@/lib/core/collections";
import type { Grant } from "@/lib/core/runs/work";
import { HOST_ACTIONS } from "@/lib/core/tasks/action";
import { msg } from "@/lib/core/text/message";
import type { Database } from "@/lib/db/database";
import { planByIds } from "@/lib/engine/planning/plan";
import type { Claimed, ClaimRequest } from "@/lib/engine/runs/claim";
import { claim, RUNS_PER_KIND } from "@/lib/engine/runs/claim";
import type { Reservation } from "@/lib/engine/runs/reserve";
import { countAhead, startReserved } from "@/lib/engine/runs/reserve";
import type { Executor } from "../executor/executor";
import type { Recorder } from "./recorder";
import type { Reserver } from "./reserver";

/** With a backlog and this many attempts under way, claiming goes before recording. */
const BURST_SIZE = 100;
/** While quick steps follow one another, or reserved runs do, other work is looked for this often, and not after each. */
export const CHAIN_GAP_MS = 50;

/** Quick attempts that started together get this long to end together, since one commit then serves them all. */
const GATHER_MS = 2;

type Parts = {
  db: Database;
  name: string;
  secretKey: string;
  queues: string[];
  leaseMs: number;
  executor: Executor;
  recorder: Recorder;
  reserver: Reserver;
  /** Running attempts were asked to stop. */
  onStopping(): void;
  /** Runs came to or left a window or a pool. */
  onGated(): void;
  /** All that was due has been dealt with. */
  onCaughtUp(hadAny: boolean): void;
  again(inMs: number): void;
};

export class Dispatcher {
  /** Starting runs on time matters more than recording them early, but a crash now marks finished work as lost. */
  inBurst = false;
  readonly #passedOver = new Set<string>();
  #claimedAt = -Infinity;
  #latest: { grants: Grant[]; at: number } = { grants: [], at: -Infinity };

  constructor(private readonly parts: Parts) {}

  #start({ grants, leasedAt }: Pick<Claimed, "grants" | "leasedAt">): void {
    const { db, leaseMs, executor } = this.parts;
    for (const grant of grants) {
      // After a freeze, a rescuer may have handed the run to someone else already.
      if (db.clock.monotonic() - leasedAt < leaseMs) executor.start(grant);
      else executor.decline(grant, msg("claim_too_slow"));
    }
    if (grants.length > 0) this.#latest = { grants, at: db.clock.monotonic() };
  }

  #gatherMs(): number {
    const { db, executor, recorder } = this.parts;
    const left = this.#latest.at + GATHER_MS - db.clock.monotonic();
    const isWorthIt =
      left > 0 && recorder.backlog.outcomes.length > 0 && this.#latest.grants.some((grant) => executor.has(grant));
    return isWorthIt ? left : 0;
  }

  async #claim(request: ClaimRequest): Promise<Claimed> {
    const { db, recorder } = this.parts;
    if (!this.inBurst) await recorder.flush();
    return claim(db, { ...request, unsettled: new Set(taskIdsOf(recorder.backlog.outcomes)) });
  }

  /** Gives true if it settled what some task had missed. */
  async #follow(claimed: Claimed): Promise<boolean> {
    this.#start(claimed);
    if (claimed.stopping) this.parts.onStopping();
    if (claimed.gated) this.parts.onGated();
    return claimed.stale.length > 0 && (await planByIds(this.parts.db, claimed.stale)).length > 0;
  }

  #request(): ClaimRequest {
    const { name, secretKey, queues, executor } = this.parts;
    const slots = executor.freeSlots();
    return { executor: name, secretKey, queues, actions: HOST_ACTIONS, passedOver: this.#passedOver, slots };
  }

  /** Claims commands, and the requests that come before a reservation's. Gives true if more of those may wait. */
  async #claimAhead(reservation: Reservation): Promise<boolean> {
    const { db, recorder } = this.parts;
    const request = this.#request();
    const http = await countAhead(db, request, reservation);
    const claimed = await this.#claim({ ...request, slots: { ...request.slots, http } });
    await this.#follow(claimed);
    if (claimed.deferred) await recorder.flush();
    const mayWait = request.slots.http === 0 || claimed.grants.some(({ action }) => action.type === "http");
    if (!mayWait) this.#claimedAt = db.clock.monotonic();
    return mayWait;
  }

  /** Gives true if there may be more to start at once. */
  async #startReserved(reservation: Reservation): Promise<boolean> {
    const { db, executor } = this.parts;
    this.inBurst = true;
    if (db.clock.monotonic() - this.#claimedAt >= CHAIN_GAP_MS && (await this.#claimAhead(reservation)))
      return executor.freeSlots().http > 0;
    const grants = reservation.grants.splice(0, Math.min(executor.freeSlots().http, RUNS_PER_KIND));
    if (grants.length === 0) return false;
    this.#start(await startReserved(db, this.#request(), { ...reservation, grants }));
    return true;
  }

  /** After a reserved burst, its runs still stand at the head of their queues, and the claims' locks settle them. */
  pass = (): Promise<boolean> => {
    const reservation = this.parts.reserver.nextDue();
    return reservation ? this.#startReserved(reservation) : this.#startDue();
  };

  async #startDue(): Promise<boolean> {
    const { db, executor, recorder, again } = this.parts;
    let waitMs = this.inBurst ? 0 : this.#gatherMs();
    const { next, claimed: quick } =
      (!this.inBurst && waitMs === 0 && (await recorder.flushAndClaim(this.#request()))) || {};
    if (next?.grants.length) {
      this.#start(next);
      waitMs = this.#claimedAt + CHAIN_GAP_MS - db.clock.monotonic();
    }
    if (waitMs > 0) {
      again(waitMs);
      return false;
    }

    this.#claimedAt = db.clock.monotonic();
    // Only a claim of its own can wait for a lock, and look behind the runs that it passes over.
    const isWhole = quick?.blocking.length === 0;
    if (quick && !isWhole) await this.#follow(quick);
    // Counted before recording, so that a slot is offered only once the runs held behind its last user can compete.
    const asked = this.#request();
    const claimed = quick && isWhole ? quick : await this.#claim(asked);
    const hasSettled = await this.#follow(claimed);
    const { decided, deferred, more } = claimed;

    const full = asked.slots.http === 0 && this.inBurst;
    this.inBurst = !deferred && (full || (more && (this.inBurst || executor.size >= BURST_SIZE)));
    if (!more) this.parts.onCaughtUp(decided > 0);
    return deferred || hasSettled || (more && decided > 0) || this.#passedOver.size > 0;
  }
}
