import { isoTime, isoTimeOrNull } from "@/lib/core/fields";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/core/limits";
import type { Notify } from "@/lib/core/notify";
import type { AlertEvent, ChannelKind, Delivery } from "@/lib/core/run";
import { clip } from "@/lib/core/words";
import { insertRows } from "@/lib/db/batch";
import type { Database, Session } from "@/lib/db/database";
import { oneOf, sql } from "@/lib/db/sql";
import { newId } from "@/lib/queue/rows";

/** How long one try may take. */
export const SEND_TIMEOUT_MS = 20 * SECOND;

/** After this long, a try whose sender died is made again. */
const LEASE_MS = MINUTE / 2;

const GIVE_UP_AFTER_MS = DAY;

export type Alert = { runId: string; event: AlertEvent; notify: Notify };

export type LeasedDelivery = Pick<Delivery, "id" | "runId" | "kind" | "recipient" | "event" | "tries"> & {
  createdAt: number;
};

/** One delivery for each recipient, stored in the transaction that ends the run. */
export function queueAlerts(tx: Session, alerts: Alert[]): Promise<void> {
  const now = tx.now();
  const rows = alerts.flatMap(({ runId, event, notify }) => {
    const to = (kind: ChannelKind) => (recipient: string) => ({ id: newId(now), runId, kind, recipient, event });
    return [...notify.emails.map(to("email")), ...notify.webhooks.map(to("webhook"))];
  });
  return insertRows(
    tx,
    "deliveries",
    rows.map((row) => ({ ...row, state: "pending", createdAt: now, nextTryAt: now })),
  );
}

export const leaseDeliveries = (db: Database, kind: ChannelKind, limit: number): Promise<LeasedDelivery[]> =>
  db.transaction(async (tx) => {
    const now = tx.now();
    const rows = await tx.query<LeasedDelivery>(sql`
      SELECT id, runId, kind, recipient, event, tries, createdAt
      FROM deliveries ${tx.dialect.byIndex("deliveries_kind_nextTryAt_idx")}
      WHERE kind = ${kind} AND nextTryAt <= ${now} AND NOT (SELECT paused FROM instance)
      ORDER BY nextTryAt LIMIT ${limit} ${tx.dialect.skipLocked}`);
    await tx.execute(sql`
      UPDATE deliveries SET tries = tries + 1, nextTryAt = ${now + LEASE_MS} WHERE id IN ${oneOf(rows.map(({ id }) => id))}`);
    return rows.map((row) => ({ ...row, tries: row.tries + 1 }));
  });

export const markSent = (db: Database, { id }: LeasedDelivery): Promise<number> =>
  db.transaction((tx) =>
    tx.execute(sql`UPDATE deliveries SET state = 'sent', sentAt = ${tx.now()}, nextTryAt = NULL WHERE id = ${id}`),
  );

/** 5 s, 15 s, 45 s and so on, up to an hour. */
export const deliveryWaitMs = (tries: number): number => Math.min(5 * SECOND * 3 ** (tries - 1), HOUR);

export function markFailed(db: Database, { id, tries, createdAt }: LeasedDelivery, error: string): Promise<number> {
  const now = db.now();
  const givenUp = now - createdAt >= GIVE_UP_AFTER_MS;
  return db.transaction((tx) =>
    tx.execute(sql`
      UPDATE deliveries SET state = ${givenUp ? "failed" : "pending"}, lastError = ${clip(error)},
        nextTryAt = ${givenUp ? null : now + deliveryWaitMs(tries)}
      WHERE id = ${id} AND state = 'pending' AND tries = ${tries}`),
  );
}

export async function listDeliveries(db: Session, runId: string): Promise<Delivery[]> {
  const rows = await db.models.delivery.findMany({ where: { runId }, orderBy: { id: "asc" } });
  return rows.map((row) => ({
    ...row,
    kind: row.kind as Delivery["kind"],
    event: row.event as Delivery["event"],
    state: row.state as Delivery["state"],
    createdAt: isoTime(row.createdAt),
    nextTryAt: isoTimeOrNull(row.nextTryAt),
    sentAt: isoTimeOrNull(row.sentAt),
  }));
}
