// How far the steps of parent runs have come.

import type { Sql } from "@prisma/client/runtime/client";
import { z } from "zod";
import { actorSchema } from "@/lib/core/access/audit";
import { idsOf } from "@/lib/core/collections";
import type { RowOf } from "@/lib/db/columns";
import { column } from "@/lib/db/columns";
import type { Session } from "@/lib/db/database";
import { oneOf, raw, sql } from "@/lib/db/sql";
import { updateRows } from "./batch";
import { projectOf } from "./scope";
import { countRows, forKeys, pick, runsBy, select, selectColumn } from "./select";
import type { TableRow } from "./tables";
import { RUNS, STEPS, TABLES } from "./tables";

const PROGRESS = pick(
  STEPS,
  ...(["id", "runId", "name", "state", "reason", "startedAt", "finishedAt"] as const),
  ...(["needsLeft", "afterFailure", "afterSuccess", "childId", "total", "made", "ended", "failed"] as const),
  ...(["earlierId", "isKept", "askedIn"] as const),
);
export type StepRow = RowOf<typeof PROGRESS>;

export const stepsNamed = (db: Session, runIds: string[], names: string[]): Promise<StepRow[]> =>
  forKeys(runIds, (list) => select(db, PROGRESS, sql`FROM steps WHERE runId IN ${list} AND name IN ${oneOf(names)}`));

export const stepsOfRuns = (db: Session, runIds: string[]): Promise<StepRow[]> =>
  forKeys(runIds, (list) => select(db, PROGRESS, sql`FROM steps WHERE runId IN ${list}`));

export const stepsByIds = (db: Session, ids: string[]): Promise<StepRow[]> =>
  forKeys(ids, (list) => select(db, PROGRESS, sql`FROM steps WHERE id IN ${list}`));

/** Writes all that can change. */
export const writeSteps = (tx: Session, rows: StepRow[]): Promise<void> =>
  updateRows(
    tx,
    "steps",
    rows.map(({ runId, name, earlierId, isKept, ...rest }) => rest),
  );

const runsByIndex = z.array(z.tuple([z.number(), z.string()]));
const itemsSchema = z.object({
  values: z.array(z.unknown()),
  /** For a broadcast, each item's executor. */
  targets: z.array(z.string()).optional(),
  /** The runs in which items succeeded before a resume, and the parent runs in which they did not. */
  kept: runsByIndex,
  unfinished: runsByIndex,
});
export type StoredItems = z.output<typeof itemsSchema>;

const absencesSchema = z.object({ checkAt: z.number(), counts: z.record(z.string(), z.number()) });

async function readJson<Value>(db: Session, id: string, name: "items" | "absences", schema: z.ZodType<Value>) {
  const statement = sql`SELECT ${raw(name)} FROM steps WHERE id = ${id}`;
  return (await selectColumn(db, name, column.orNull(column.json(schema)), statement))[0] ?? undefined;
}

export const itemsOfStep = (db: Session, id: string) => readJson(db, id, "items", itemsSchema);
export const absencesOfStep = (db: Session, id: string) => readJson(db, id, "absences", absencesSchema);

const APPROVAL = pick(STEPS, "id", "runId", "name", "startedAt", "message", "decidedBy", "comment");

export const approvalsByIds = (db: Session, ids: string[]) =>
  forKeys(ids, (list) => select(db, APPROVAL, sql`FROM steps WHERE id IN ${list} AND message IS NOT NULL`));

/** The project's undecided approvals, oldest first. */
export async function openApprovals(db: Session, limit: number) {
  const open = sql`FROM steps WHERE askedIn = ${projectOf(db)}`;
  const total = await countRows(db, open);
  return { total, steps: total > 0 ? await select(db, APPROVAL, sql`${open} ORDER BY id LIMIT ${limit}`) : [] };
}

/**
 * The results of these steps, as JSON text, the smallest first for as long as they fit into `budget`. One that does not
 * fit is undefined, and one that has none is null.
 */
export async function stepResults(db: Session, ids: string[], budget: number) {
  const from = (list: Sql) =>
    sql`FROM steps LEFT JOIN ${runsBy(db, "id")} ON runs.id = childId WHERE steps.id IN ${list}`;
  const result = sql`COALESCE(steps.result, runs.result)`;
  const sizes = await forKeys(ids, (list) =>
    db.query(sql`SELECT steps.id, LENGTH(${result}) AS size ${from(list)}`, { id: column.text, size: column.total }),
  );
  const results = new Map<string, string | null | undefined>(
    sizes.map(({ id, size }) => [id, size ? undefined : null]),
  );
  let left = budget;
  const fitting = sizes
    .sort((a, b) => a.size - b.size)
    .filter(({ size }) => {
      left -= size;
      return size > 0 && left >= 0;
    });
  const rows = await forKeys(idsOf(fitting), (list) =>
    db.query(sql`SELECT steps.id, ${result} AS result ${from(list)}`, { id: column.text, result: RUNS.result }),
  );
  for (const row of rows) results.set(row.id, row.result);
  return results;
}

const RESUME = { ...TABLES.resumes, requesters: column.json(z.array(actorSchema)) };

const resumesBy = (db: Session, key: "runId" | "earlierId", ids: string[]) =>
  forKeys(ids, (list) => select(db, RESUME, sql`FROM resumes WHERE ${raw(key)} IN ${list}`));

/** The resumes that made these runs. */
export const resumesInto = (db: Session, runIds: string[]) => resumesBy(db, "runId", runIds);

/** The resumes that were made of these runs. */
export const resumesOf = (db: Session, runIds: string[]) => resumesBy(db, "earlierId", runIds);

/** Whoever queued a run, or one that it resumes. */
export async function requestersOf(db: Session, { id, queuedBy }: Pick<TableRow<"runs">, "id" | "queuedBy">) {
  const [resume] = await resumesInto(db, [id]);
  return [...(resume?.requesters ?? []), ...(queuedBy ? [queuedBy] : [])];
}
