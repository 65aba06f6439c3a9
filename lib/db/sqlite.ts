import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type { SqlDriverAdapter } from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import type Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";
import { MINUTE } from "@/lib/core/limits";
import { messageOf } from "@/lib/core/text/error";
import type { Driver, OpenTransaction, Statements } from "./driver";

export const sqliteFile = (dataDir: string): string => join(dataDir, "belfry.db");

/** Long enough for the largest apply in another process. */
const LOCK_WAIT_MS = MINUTE;

/** The driver is synchronous: its own wait for another process's lock would freeze timeouts, leases and pages. */
async function whenFree<Result>(attempt: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      const { cause } = error as { cause?: { originalCode?: string } };
      if (!cause?.originalCode?.startsWith("SQLITE_BUSY") || performance.now() > deadline) throw error;
      await sleep(Math.min(Math.ceil(tries / 20), 10));
    }
  }
}

/** What Prisma's adapter has, and its type does not show. */
type Connection = SqlDriverAdapter & { client: Sqlite.Database; onError(error: unknown): never };

/** As Prisma's adapter would throw it, but with SQLite's own words. */
function adapterError(connection: Connection, error: unknown): unknown {
  try {
    return connection.onError(error);
  } catch (converted) {
    return Object.assign(Object(converted), { message: messageOf(error) });
  }
}

/** A longer statement has a long list in it, and is unlikely to come again. */
const LONGEST_CACHED = 4000;

/** Preparing a statement takes longer than running it, so each is prepared once. */
function statementsOn(connection: Connection): Statements {
  // SQLite would prepare it again for each value of a bare LIMIT.
  const prepare = (text: string) =>
    connection.client.prepare(text.replaceAll("LIMIT ?", "LIMIT CAST(? AS INTEGER)")).safeIntegers(false);
  const prepared = new LRUCache<string, Sqlite.Statement>({ max: 300, memoMethod: prepare });
  async function send<Result>(
    text: string,
    values: unknown[],
    use: (statement: Sqlite.Statement, args: unknown[]) => Result,
  ) {
    try {
      const args = values.map((value) => (typeof value === "boolean" ? Number(value) : (value ?? null)));
      return use(text.length > LONGEST_CACHED ? prepare(text) : prepared.memo(text), args);
    } catch (error) {
      throw adapterError(connection, error);
    }
  }
  return {
    rows: (text, values) => send(text, values, (statement, args) => statement.all(args) as object[]),
    run: (text, values) => send(text, values, (statement, args) => statement.run(args).changes),
  };
}

/**
 * Prisma's adapter has one connection, so a write made beside an open transaction would join it, and vanish with its
 * rollback. Here writes take turns on one connection, and reads have another, which in WAL mode never waits.
 */
function takeTurns(writer: Connection, reader: Connection): Driver {
  const turn = new Mutex();
  const { provider, adapterName } = writer;
  const [writing, reading] = [statementsOn(writer), statementsOn(reader)];
  const write = <Result>(work: () => Promise<Result>) => turn.runExclusive(() => whenFree(work));
  const isRead = (text: string) => /^\s*SELECT\b/i.test(text);

  async function begin(): Promise<OpenTransaction> {
    const release = await turn.acquire();
    // A deferred transaction that reads and then writes fails if another process wrote in between.
    await whenFree(() => writing.run("BEGIN IMMEDIATE", [])).catch((error) => {
      release();
      throw error;
    });
    async function end(statement: string) {
      try {
        await writing.run(statement, []);
      } catch (error) {
        // A failed COMMIT can leave the transaction open, and a full disk can have closed it already.
        if (statement === "ROLLBACK") return;
        await end("ROLLBACK");
        throw error;
      } finally {
        release();
      }
    }
    return { ...writing, commit: () => end("COMMIT"), rollback: () => end("ROLLBACK") };
  }

  const adapter: SqlDriverAdapter = {
    provider,
    adapterName,
    queryRaw: (query) =>
      isRead(query.sql) ? whenFree(() => reader.queryRaw(query)) : write(() => writer.queryRaw(query)),
    executeRaw: (query) => write(() => writer.executeRaw(query)),
    executeScript: (script) => write(() => writer.executeScript(script)),
    async startTransaction() {
      const { commit, rollback } = await begin();
      return {
        ...{ provider, adapterName, commit, rollback, options: { usePhantomQuery: true } },
        queryRaw: (query) => writer.queryRaw(query),
        executeRaw: (query) => writer.executeRaw(query),
      };
    },
    dispose: () => turn.runExclusive(() => reader.dispose().then(() => writer.dispose())),
  };
  return {
    ...{ adapter, begin },
    rows: (text, values) =>
      isRead(text) ? whenFree(() => reading.rows(text, values)) : write(() => writing.rows(text, values)),
    run: (text, values) => write(() => writing.run(text, values)),
  };
}

export async function sqliteDriver(dataDir: string): Promise<Driver> {
  const stock = new PrismaBetterSqlite3({ url: sqliteFile(dataDir), timeout: 0, fileMustExist: true });
  const [writer, reader] = [(await stock.connect()) as Connection, (await stock.connect()) as Connection];
  // Below FULL, a power cut drops commits that were acknowledged.
  await whenFree(() => writer.executeScript("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 67108864"));
  // The system caches the file too, and every commit empties the reader's cache, so the driver's 16 MB only take memory.
  await whenFree(() => writer.executeScript("PRAGMA cache_size = -6000"));
  await whenFree(() => reader.executeScript("PRAGMA cache_size = -2000"));
  return takeTurns(writer, reader);
}
