// The SQL that differs between the databases.
import { empty, join, raw, type Sql, sql } from "./sql";

export type DatabaseKind = "mysql" | "sqlite";

/** A column of a batch. Bytes travel as hex, and `width` is the length of the longest text. */
export type BatchColumn = { name: string; type: "id" | "number" | "text" | "bytes"; width: number };

export type Dialect = {
  kind: DatabaseKind;
  /** Ends a SELECT that locks its rows. On SQLite a transaction already has the whole database. */
  forUpdate: Sql;
  skipLocked: Sql;
  /** The same for rows that must stay as they are, which others may lock in this way too. */
  forShare: Sql;
  /** Starts a SELECT that fails if it takes longer, as when it waits for a lock. Its transaction can go on. */
  selectWithin(ms: number): Sql;
  /** Follows a table's name. The hot queries must not change their plan as history grows. */
  byIndex(name: string): Sql;
  byRunId: Sql;
  byTaskId: Sql;
  /** For a list of keys. After a bulk load, MySQL takes a table for tiny, and would read all of it. */
  byKey: Sql;
  /** Whether `IN (list) ORDER BY … LIMIT` reads only the head of each value's range. MySQL may read the whole index. */
  stopsEarlyInLists: boolean;
  /** All the rows of several queries, each with an order and a limit of its own. */
  union(queries: Sql[]): Sql;
  /** A table named `batch`, from one JSON parameter that holds a list for each row. */
  batch(json: string, columns: BatchColumn[]): Sql;
  /** Ends an INSERT that passes over rows whose key is taken. */
  ignoreDuplicates(table: string, column: string): Sql;
  /** Ends an INSERT that adds to `column` of the rows whose key is taken. */
  addToDuplicates(column: string): Sql;
  /** Copies a batch's values into the rows with the same `id`. */
  update(table: string, batch: Sql, assignments: Sql): Sql;
};

const read = ({ name, type }: BatchColumn, value: string) =>
  `${type === "bytes" ? `UNHEX(${value})` : value} AS ${name}`;

const sqlite: Dialect = {
  kind: "sqlite",
  forUpdate: empty,
  skipLocked: empty,
  forShare: empty,
  selectWithin: () => raw("SELECT"),
  byIndex: (name) => raw(`INDEXED BY ${name}`),
  byRunId: raw("INDEXED BY sqlite_autoindex_runs_1"),
  byTaskId: raw("INDEXED BY sqlite_autoindex_tasks_1"),
  byKey: empty,
  stopsEarlyInLists: true,
  union: (queries) =>
    join(
      queries.map((query) => sql`SELECT * FROM (${query})`),
      " UNION ALL ",
    ),
  batch(json, columns) {
    const values = columns.map((column, index) => read(column, `value ->> ${index}`));
    return sql`(SELECT ${raw(values.join())} FROM jsonb_each(${json})) AS batch`;
  },
  ignoreDuplicates: () => raw("WHERE true ON CONFLICT DO NOTHING"),
  addToDuplicates: (column) => raw(`ON CONFLICT DO UPDATE SET ${column} = ${column} + excluded.${column}`),
  update: (table, batch, assignments) =>
    sql`UPDATE ${raw(table)} SET ${assignments} FROM ${batch} WHERE ${raw(table)}.id = batch.batch_id`,
};

function mysqlType({ type, width }: BatchColumn): string {
  if (type === "number") return "DOUBLE";
  // A join uses the primary key only if the collations agree.
  if (type === "id") return "CHAR(26) CHARACTER SET ascii COLLATE ascii_bin";
  // TEXT would put the batch on disk.
  return `${width <= 512 ? `VARCHAR(${width + 1})` : "LONGTEXT"} CHARACTER SET utf8mb4`;
}

const mysql: Dialect = {
  kind: "mysql",
  forUpdate: raw("FOR UPDATE"),
  skipLocked: raw("FOR UPDATE SKIP LOCKED"),
  forShare: raw("LOCK IN SHARE MODE"),
  // MariaDB and MySQL each read the other's syntax as a comment. Their lock timeouts count only whole seconds.
  selectWithin: (ms) =>
    raw(`/*M! SET STATEMENT max_statement_time = ${ms / 1000} FOR */ SELECT /*+ MAX_EXECUTION_TIME(${ms}) */`),
  byIndex: (name) => raw(`FORCE INDEX (${name})`),
  byRunId: raw("FORCE INDEX (PRIMARY)"),
  byTaskId: raw("FORCE INDEX (PRIMARY)"),
  byKey: raw("FORCE INDEX (PRIMARY)"),
  stopsEarlyInLists: false,
  // As subqueries, each would get a temporary table.
  union: (queries) =>
    join(
      queries.map((query) => sql`(${query})`),
      " UNION ALL ",
    ),
  batch(json, columns) {
    const paths = columns.map((column, index) => `${column.name} ${mysqlType(column)} PATH '$[${index}]'`);
    const table = sql`JSON_TABLE(${json}, '$[*]' COLUMNS (${raw(paths.join())})) AS batch`;
    if (columns.every(({ type }) => type !== "bytes")) return table;
    return sql`(SELECT ${raw(columns.map((column) => read(column, column.name)).join())} FROM ${table}) AS batch`;
  },
  ignoreDuplicates: (table, column) => raw(`ON DUPLICATE KEY UPDATE ${column} = ${table}.${column}`),
  addToDuplicates: (column) => raw(`ON DUPLICATE KEY UPDATE ${column} = ${column} + VALUES(${column})`),
  update: (table, batch, assignments) =>
    sql`UPDATE ${batch} STRAIGHT_JOIN ${raw(table)} FORCE INDEX (PRIMARY) ON ${raw(table)}.id = batch.batch_id SET ${assignments}`,
};

export const DIALECTS = { mysql, sqlite };
