import type { Context } from "@/lib/context";
import { isoTime } from "@/lib/core/fields";
import { notifyWarnings, type Task, type TaskDefinition } from "@/lib/core/task";
import type { Task as TaskRow } from "@/lib/db/generated/mysql/client";
import { raw, type Sql, sql } from "@/lib/db/sql";

const COLUMNS = raw("id, version, definition, source, cursorRunAt, planError, createdAt, updatedAt");

/** Tasks as the API gives them. `rest` is what follows WHERE. */
export async function loadTasks({ db, settings }: Pick<Context, "db" | "settings">, rest: Sql): Promise<Task[]> {
  const now = db.now();
  // The cursor runs ahead of the clock, so the next run may be one that is planned already.
  const rows = await db.query<TaskRow & { plannedAt: number | null }>(sql`
    SELECT ${COLUMNS}, (
      SELECT MIN(dueAt) FROM runs ${db.dialect.byIndex("runs_live_idx")}
      WHERE taskKey = tasks.id AND state = 'queued' AND stage IN ('later', 'ready') AND dueAt > ${now} AND pickUpAt IS NOT NULL
    ) AS plannedAt
    FROM tasks WHERE ${rest}`);

  return rows.map((row) => {
    const definition: TaskDefinition = JSON.parse(row.definition);
    const next = Math.min(row.plannedAt ?? Infinity, row.cursorRunAt ?? Infinity);
    return {
      id: row.id,
      ...definition,
      version: row.version,
      source: row.source,
      nextRunAt: next === Infinity ? null : isoTime(next),
      warnings: [...(row.planError ? [row.planError] : []), ...notifyWarnings(definition, Boolean(settings.smtpUrl))],
      createdAt: isoTime(row.createdAt),
      updatedAt: isoTime(row.updatedAt),
    };
  });
}
