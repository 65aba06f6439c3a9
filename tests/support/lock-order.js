// Watches what this process sends to MySQL, so that every test that opens a database here also checks the lock order.
import { Connection } from "mysql2";

/** As in docs/architecture.md. The tables of one rank are only ever locked under a lock on what they belong to. */
const RANKS = [
  ["instance"],
  ["tasks"],
  ["projects"],
  ["channels"],
  ["lanes"],
  ["rules"],
  ["runs"],
  ["deliveries", "outputs", "progress", "attempts", "harvests"],
  ["tallies"],
  ["counters"],
];

/** The table in which this statement locks rows, and whether it waits for those that another transaction has. */
function lockOf(statement) {
  const text = statement.replace(/`\w+`\.(?=`)|`/g, "").replace(/\s+/g, " ");
  const patterns = [
    /STRAIGHT_JOIN (\w+)/,
    /^ ?(?:UPDATE|DELETE (?:\w+ )?FROM) (\w+)/,
    /INSERT INTO (\w+).* ON DUPLICATE KEY/,
    /FROM (\w+).* (?:FOR UPDATE|LOCK IN SHARE MODE|SKIP LOCKED) ?$/,
  ];
  const table = patterns.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  return { table, waits: !/SKIP LOCKED ?$/.test(text) };
}

const rankOf = (table) => RANKS.findIndex((tables) => tables.includes(table));

/** Given the statements of one transaction, names each table whose first lock it waits for while it holds a later one. */
export function lockOrderFaults(statements) {
  const held = [];
  // Runs with a start mark are written as part of their tasks' lock.
  const isSettling = (at) => statements.slice(Math.max(0, at - 2), at).some((one) => one.includes("FROM start_marks"));
  return statements
    .filter((_, at) => !isSettling(at))
    .map(lockOf)
    .flatMap(({ table, waits }) => {
      if (rankOf(table) < 0 || held.includes(table)) return [];
      const later = waits && held.find((earlier) => rankOf(earlier) > rankOf(table));
      held.push(table);
      return later ? `${table} after ${later}` : [];
    });
}

const watched = new Map();
const open = new WeakMap();
const base = Object.getPrototypeOf(Connection.prototype);
const { query } = base;
base.query = function (statement, ...rest) {
  const text = statement.sql ?? statement;
  if (text === "BEGIN") open.set(this, []);
  else if (text === "COMMIT" || text === "ROLLBACK") {
    const seen = watched.get(this.config.database);
    if (seen) seen.transactions++;
    for (const fault of lockOrderFaults(open.get(this) ?? [])) seen?.faults.add(fault);
    open.delete(this);
  } else if (typeof text === "string") {
    open.get(this)?.push(text.length > 2000 ? `${text.slice(0, 1000)} ${text.slice(-1000)}` : text);
  }
  return query.call(this, statement, ...rest);
};

/** What it gives fills up as transactions on this database end. */
export function watchLockOrder(databaseUrl) {
  const seen = { transactions: 0, faults: new Set() };
  if (databaseUrl) watched.set(new URL(databaseUrl).pathname.slice(1), seen);
  return seen;
}
