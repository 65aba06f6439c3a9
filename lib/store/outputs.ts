// Attempts' output. Its size is summed in a ledger, since measuring gigabytes again and again would cost more than the runs.

import { BATCH, idsOf } from "@/lib/core/collections";
import type { AttemptKey, OutputChunk, OutputUpdate } from "@/lib/core/runs/work";
import { keyOf } from "@/lib/core/runs/work";
import { column } from "@/lib/db/columns";
import type { Database, Session } from "@/lib/db/database";
import { oneOf, sql } from "@/lib/db/sql";
import { newId } from "@/lib/platform/ids";
import { insertRows } from "./batch";
import { forKeys, pick, select, selectColumn, selectTotal, writeKeys } from "./select";
import { ATTEMPTS, TABLES } from "./tables";

function piecesOf({ position, bytes }: OutputChunk, most: number): OutputChunk[] {
  const pieces: OutputChunk[] = [];
  for (let at = 0; at < bytes.length; at += most)
    pieces.push({ position: position + at, bytes: bytes.subarray(at, at + most) });
  return pieces;
}

/** Writing the same update twice changes nothing. */
export async function writeOutput(tx: Session, updates: (AttemptKey & OutputUpdate)[]): Promise<void> {
  for (const { runId, attempt, dropped } of updates) {
    if (!dropped) continue;
    const inRange = sql`runId = ${runId} AND attempt = ${attempt} AND position >= ${dropped.from} AND position < ${dropped.to}`;
    await tx.execute(sql`DELETE FROM outputs WHERE ${inRange} AND position + LENGTH(bytes) <= ${dropped.to}`);
    await tx.execute(sql`
      UPDATE outputs SET bytes = SUBSTR(bytes, ${dropped.to} - position + 1), position = ${dropped.to} WHERE ${inRange}`);
  }
  // Bytes travel as hex, and the statement needs room too.
  const most = Math.floor(tx.maxStatementBytes() / 4);
  const rows = updates.flatMap(({ runId, attempt, chunks }) =>
    chunks.flatMap((chunk) => piecesOf(chunk, most)).map((piece) => ({ runId, attempt, ...piece })),
  );
  await insertRows(tx, "outputs", rows, "replace");
  const reports = updates.flatMap(({ runId, attempt, progress }) => (progress ? { runId, attempt, ...progress } : []));
  await insertRows(tx, "progress", reports, "replace");
}

export const progressOf = (db: Session, runIds: string[]) =>
  forKeys(runIds, (list) => select(db, TABLES.progress, sql`FROM progress WHERE runId IN ${list}`));

export const deleteProgress = (tx: Session, runIds: string[]) =>
  writeKeys(tx, runIds, (list) => sql`DELETE FROM progress WHERE runId IN ${list}`);

/** How far each attempt of these runs has written, and how much of that is stored, by attempt key. */
export async function measureOutput(db: Session, runIds: string[]) {
  const rows = await forKeys(runIds, (list) =>
    db.query(
      sql`
    SELECT runId, attempt, MAX(position + LENGTH(bytes)) AS written, SUM(LENGTH(bytes)) AS kept FROM outputs ${db.dialect.byKey}
    WHERE runId IN ${list} GROUP BY runId, attempt`,
      { ...pick(TABLES.outputs, "runId", "attempt"), written: column.total, kept: column.total },
    ),
  );
  return new Map(rows.map((row) => [keyOf(row), row]));
}

export const chunksFrom = (db: Session, { runId, attempt }: AttemptKey, offset: number): Promise<OutputChunk[]> =>
  select(
    db,
    pick(TABLES.outputs, "position", "bytes"),
    sql`
    FROM outputs WHERE runId = ${runId} AND attempt = ${attempt} AND position + LENGTH(bytes) > ${offset} ORDER BY position`,
  );

/** In order, for up to one batch of runs. */
export const chunksOfRuns = (db: Session, runIds: string[]) =>
  forKeys(runIds, (list) =>
    select(
      db,
      TABLES.outputs,
      sql`FROM outputs ${db.dialect.byKey} WHERE runId IN ${list} ORDER BY runId, attempt, position`,
    ),
  );

/** What each ended attempt of these runs counts for in the ledger, in order of run. */
export const keptBytesOf = (db: Session, runIds: string[]) =>
  forKeys(runIds, (list) =>
    db.query(
      sql`SELECT runId, number AS attempt, keptBytes FROM attempts ${db.dialect.byKey} WHERE runId IN ${list} ORDER BY runId`,
      {
        ...pick(ATTEMPTS, "runId", "keptBytes"),
        attempt: column.number,
      },
    ),
  );

export async function addToLedger(tx: Session, bytes: number): Promise<void> {
  if (bytes !== 0) await tx.execute(sql`INSERT INTO output_ledger (id, bytes) VALUES (${newId(tx.now())}, ${bytes})`);
}

export async function addKeptBytes(tx: Session, { runId, attempt }: AttemptKey, bytes: number): Promise<void> {
  await tx.execute(
    sql`UPDATE attempts SET keptBytes = keptBytes + ${bytes} WHERE runId = ${runId} AND number = ${attempt}`,
  );
  await addToLedger(tx, bytes);
}

/** Removes the output of up to one batch of locked runs, and takes it out of the ledger. */
export async function dropOutput(tx: Session, runIds: string[]): Promise<void> {
  const these = sql`WHERE runId IN ${oneOf(runIds)}`;
  const bytes = await selectTotal(tx, sql`SUM(keptBytes)`, sql`FROM attempts ${these}`);
  await tx.execute(sql`DELETE FROM outputs ${these}`);
  if (bytes > 0) await tx.execute(sql`UPDATE attempts SET keptBytes = 0 ${these}`);
  await addToLedger(tx, -bytes);
}

export const oldestRunsWithOutput = (db: Session, limit: number): Promise<string[]> =>
  selectColumn(
    db,
    "runId",
    column.text,
    sql`
    SELECT DISTINCT runId FROM outputs WHERE (SELECT finishedAt FROM runs WHERE id = runId) IS NOT NULL ORDER BY runId LIMIT ${limit}`,
  );

const FOLD_FROM = 50;

/** The stored output of ended attempts. A ledger that has grown long is folded into one entry. */
export async function totalOutput(db: Database): Promise<number> {
  const statement = sql`SELECT SUM(bytes) AS bytes, COUNT(*) AS entries FROM output_ledger`;
  const [ledger = { bytes: 0, entries: 0 }] = await db.query(statement, { bytes: column.total, entries: column.total });
  if (ledger.entries < FOLD_FROM) return ledger.bytes;
  await db.transaction(async (tx) => {
    const rows = await select(
      tx,
      TABLES.output_ledger,
      sql`FROM output_ledger ORDER BY id LIMIT ${BATCH} ${tx.dialect.skipLocked}`,
    );
    await writeKeys(tx, idsOf(rows), (list) => sql`DELETE FROM output_ledger WHERE id IN ${list}`);
    await addToLedger(
      tx,
      rows.reduce((sum, { bytes }) => sum + bytes, 0),
    );
  });
  return ledger.bytes;
}
