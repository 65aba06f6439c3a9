import { encodeTime } from "ulid";
import { z } from "zod";
import { instant, line, queueName } from "@/lib/core/fields";
import { type Page, pageOf, pagingFields } from "@/lib/core/paging";
import { parse } from "@/lib/core/problem";
import { LIVE_STATES, RUN_STATES, type Run } from "@/lib/core/run";
import type { Session } from "@/lib/db/database";
import { empty, join, oneOf, sql } from "@/lib/db/sql";
import { findTaskId } from "@/lib/tasks/find";
import { presentRuns, type RunRow } from "./present";

export const runQuerySchema = z.strictObject({
  task: line(512).optional().describe("An id or a name"),
  state: z
    .preprocess((states) => (typeof states === "string" ? states.split(",") : states), z.array(z.enum(RUN_STATES)))
    .optional()
    .describe("One, or several with commas between"),
  queue: queueName().optional(),
  from: instant().optional().describe("By run time for scheduled runs, and by time of submission for the others"),
  to: instant().optional(),
  ...pagingFields,
});

/** A planned run is not history until it is due. */
export const notPlanned = (now: number) => sql`(pickUpAt IS NULL OR runAt <= ${now})`;

export async function listRuns(db: Session, query: unknown): Promise<Page<Run>> {
  const { task, state, queue, from, to, limit, cursor } = parse(runQuerySchema, query);
  const taskId = task && (await findTaskId(db, task, { orDeleted: true }));
  // An id starts with its time, so the order of ids is the order of history.
  const filters = [
    notPlanned(db.now()),
    taskId && sql`taskId = ${taskId}`,
    state && sql`state IN ${oneOf(state)}`,
    queue && sql`queue = ${queue}`,
    from !== undefined && sql`id >= ${encodeTime(from)}`,
    to !== undefined && sql`id < ${encodeTime(to + 1)}`,
    cursor && sql`id < ${cursor}`,
  ].filter((filter) => typeof filter === "object");

  const onlyLive = state?.every((one) => LIVE_STATES.some((live) => live === one));
  const index = taskId ? (onlyLive ? "runs_live_idx" : "runs_taskId_id_idx") : state && "runs_state_id_idx";
  const rows = await db.query<RunRow>(sql`
    SELECT * FROM runs ${index ? db.dialect.useIndex(index) : empty}
    WHERE ${join(filters, " AND ")} ORDER BY id DESC LIMIT ${limit + 1}`);
  const page = pageOf(rows, limit);
  return { ...page, items: await presentRuns(db, page.items) };
}
