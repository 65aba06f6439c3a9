import type { Sql } from "@prisma/client/runtime/client";
import type { RunKind } from "@/lib/core/runs/needs";
import { LEAD_MS } from "@/lib/core/runs/transition";
import type { SlotKind } from "@/lib/core/tasks/action";
import { column } from "@/lib/db/columns";
import type { Database } from "@/lib/db/database";
import { join, raw, sql } from "@/lib/db/sql";
import { anyAtGate } from "./gated-runs";
import { firstIn, readyIn, worthAsking } from "./queues";
import { PARENT_QUEUES } from "./task-versions";

/** When each service next has work, or Infinity if it has none. */
export type NextDueTimes = {
  paused: boolean;
  planAt: number;
  claimAt: number;
  shellAt: number;
  notifyAt: number;
  advanceAt: number;
  /** When the oldest start mark was made. */
  markedAt: number;
  hasBacklogsToAlign: boolean;
  /** Some runs wait for a window, or for pools. */
  atWindows: boolean;
  atPools: boolean;
  watchesSlow: boolean;
  watchesWaiting: boolean;
};

export const NOTHING_YET: NextDueTimes = {
  ...{
    paused: true,
    hasBacklogsToAlign: false,
    atWindows: false,
    atPools: false,
    watchesSlow: false,
    watchesWaiting: false,
  },
  ...{
    planAt: Infinity,
    claimAt: Infinity,
    shellAt: Infinity,
    notifyAt: Infinity,
    advanceAt: Infinity,
    markedAt: Infinity,
  },
};

/** One read-only query, or two for many queues, since it is all that an idle scheduler does. */
export async function readNextDue(db: Database, served: string[], slotKinds: SlotKind[]): Promise<NextDueTimes> {
  const queues = slotKinds.length > 0 ? await worthAsking(db, served) : [];
  // The earliest time is found by reading all that are ready, which must not happen to a backlog.
  const dueIn = (queue: string | Sql, slotKind: RunKind) => sql`
    SELECT CASE WHEN ${firstIn(db, queue, slotKind)} > ${db.now()} THEN (SELECT MIN(dueAt) FROM ${readyIn(db, queue, slotKind)})
      ELSE ${firstIn(db, queue, slotKind)} END`;
  const queuesOf = (slotKind: SlotKind) =>
    (slotKinds.includes(slotKind) ? queues : []).map((queue) => dueIn(queue, slotKind));
  const earliest = {
    planAt: [
      sql`SELECT MIN(planAt) - ${LEAD_MS} FROM tasks`,
      sql`SELECT MIN(pickUpAt) FROM runs`,
      sql`SELECT MIN(readyAt) FROM runs`,
    ],
    httpAt: queuesOf("http"),
    shellAt: queuesOf("shell"),
    notifyAt: [sql`SELECT MIN(nextTryAt) FROM deliveries`],
    advanceAt: [
      sql`SELECT MIN(dueAt) FROM signals`,
      sql`SELECT MIN((${dueIn(raw("known.queue"), "parent")})) FROM (${PARENT_QUEUES}) AS known`,
    ],
    markedAt: [sql`SELECT MIN(startedAt) FROM start_marks`],
    revising: [
      sql`SELECT LENGTH(MIN(reviseFrom)) FROM tasks`,
      sql`SELECT 1 FROM calendar_versions WHERE isOutdated = true LIMIT 1`,
    ],
    windows: [anyAtGate(db, "window")],
    pools: [anyAtGate(db, "pool")],
    slowMs: [sql`SELECT MAX(slowMs) FROM tasks`],
    waitMs: [sql`SELECT MAX(waitMs) FROM tasks`],
  };
  const names = Object.entries(earliest).flatMap(([name, queries]) => queries.map((_, index) => `${name}${index}`));
  const columns = Object.values(earliest)
    .flat()
    .map((query, at) => sql`(${query}) AS ${raw(names[at] ?? "")}`);
  const shape = Object.fromEntries(["paused", ...names].map((name) => [name, column.orNull(column.number)]));
  const [row = {}] = await db.query(sql`SELECT paused, ${join(columns)} FROM instance`, shape);
  const first = (name: keyof typeof earliest) =>
    Math.min(...earliest[name].map((_, index) => row[`${name}${index}`] ?? Infinity));
  return {
    paused: Boolean(row.paused),
    planAt: first("planAt"),
    claimAt: Math.min(first("httpAt"), first("shellAt")),
    shellAt: first("shellAt"),
    notifyAt: first("notifyAt"),
    advanceAt: first("advanceAt"),
    markedAt: first("markedAt"),
    hasBacklogsToAlign: first("revising") < Infinity,
    atWindows: first("windows") < Infinity,
    atPools: first("pools") < Infinity,
    watchesSlow: first("slowMs") < Infinity,
    watchesWaiting: first("waitMs") < Infinity,
  };
}
