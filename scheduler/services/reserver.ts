import { BATCH } from "@/lib/core/collections";
import type { Database } from "@/lib/db/database";
import type { Reservation } from "@/lib/engine/runs/reserve";
import { RESERVED_FOR_MS, reserve } from "@/lib/engine/runs/reserve";

/** Fewer take only a few claims, and more would take much memory. */
const [FEWEST_TASKS, MOST_TASKS] = [2000, 20_000];

/** Nothing is reserved this close to the first run's time, when it would be in the way. */
const MARGIN_MS = 1000;

/** Reserves the runs of tasks that were planned in a crowd, and keeps them for the dispatcher. */
export class Reserver {
  #planned: string[] = [];
  #wanted: string[] = [];
  #reservations: Reservation[] = [];

  constructor(
    private readonly db: Database,
    private readonly queues: string[],
  ) {}

  /** Is told of each pass of the planner. Gives true when that has caught up with a crowd. */
  notePlanned(taskIds: string[]): boolean {
    if (taskIds.length > 0) {
      if (this.#planned.length < MOST_TASKS) this.#planned.push(...taskIds);
      return false;
    }
    const crowd = this.#planned.splice(0);
    if (crowd.length < FEWEST_TASKS || this.queues.length === 0) return false;
    this.#wanted = crowd;
    return true;
  }

  pass = async (): Promise<boolean> => {
    const { db, queues } = this;
    const kept = this.#current();
    const isFull = kept.reduce((sum, { grants }) => sum + grants.length, 0) >= MOST_TASKS;
    if (isFull || kept.some(({ dueAt }) => dueAt < db.now() + MARGIN_MS)) this.#wanted = [];
    if (this.#wanted.length === 0) return false;
    const made = await reserve(db, this.#wanted.splice(0, BATCH), queues);
    this.#reservations = [...this.#reservations, ...made].sort((a, b) => a.priority - b.priority || a.dueAt - b.dueAt);
    return true;
  };

  /** The reservation that is next in turn, if one is due. The dispatcher takes grants out of it. */
  nextDue(): Reservation | undefined {
    return this.#current().find(({ dueAt }) => dueAt <= this.db.now());
  }

  #current(): Reservation[] {
    const since = this.db.now() - RESERVED_FOR_MS;
    this.#reservations = this.#reservations.filter(({ dueAt, grants }) => grants.length > 0 && dueAt > since);
    return this.#reservations;
  }
}
