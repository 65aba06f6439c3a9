import { runIdsOf } from "@/lib/core/collections";
import { SECOND } from "@/lib/core/limits";
import type { AttemptKey, StopOrder } from "@/lib/core/runs/work";
import { keyOf } from "@/lib/core/runs/work";
import { msg } from "@/lib/core/text/message";
import type { Database } from "@/lib/db/database";
import type { Lease } from "@/lib/store/leases";
import { leasesAmong, renewLeases } from "@/lib/store/leases";
import { markedRunIds } from "@/lib/store/reservations";

/** Attempts under 500 ms old are not renewed: most finish first, which saves a write. */
const YOUNG_MS = SECOND / 2;

export const renewOlder = (db: Database, executor: string, leases: Lease[]) =>
  renewLeases(
    db,
    executor,
    runIdsOf(leases.filter(({ attemptStartedAt }) => Math.abs(db.now() - attemptStartedAt) > YOUNG_MS)),
  );

/** Those of an executor's attempts that were asked to stop, or are no longer its own. */
export function stopOrders(held: AttemptKey[], leases: Lease[]): StopOrder[] {
  const reasons = new Map(leases.map((lease) => [keyOf(lease), lease.stopReason]));
  return held.flatMap(({ runId, attempt }) => {
    const reason = reasons.get(keyOf({ runId, attempt }));
    return reason === null ? [] : { runId, attempt, reason: reason ?? msg("lease_lost") };
  });
}

/** Renews the leases of the attempts that an executor holds, and names those that it must stop. */
export async function renew(db: Database, executor: string, held: AttemptKey[]): Promise<StopOrder[]> {
  if (held.length === 0) return [];
  // A run with a start mark may have no lease yet. One whose mark has gone does, so the marks are read first.
  const marked = await markedRunIds(db, executor);
  const leases = await leasesAmong(db, executor, runIdsOf(held));
  for (const { runId } of leases) marked.delete(runId);
  await renewOlder(db, executor, leases);
  return stopOrders(
    held.filter(({ runId }) => !marked.has(runId)),
    leases,
  );
}
