import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Settings } from "@/lib/config/settings";
import { StartupError } from "@/lib/config/startup-error";
import { messageOf } from "@/lib/core/problem";
import type { DatabaseKind } from "./dialect";
import { databaseCause } from "./errors";

/** A bare connection, for what comes before Prisma can be used. */
export type Connection = {
  kind: DatabaseKind;
  script(statements: string): Promise<unknown>;
  query<Row>(statement: string, values?: (string | number)[]): Promise<Row[]>;
};

type Work<Result> = (connection: Connection) => Promise<Result>;

const LOCK_WAIT_SECONDS = 600;

function checkVersion(version: string): void {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (/mariadb/i.test(version) ? major * 100 + minor >= 1006 : major >= 8) return;
  throw new StartupError(`Belfry needs MySQL 8 or MariaDB 10.6, or later. This server is ${version}.`);
}

async function onMysql<Result>(databaseUrl: string, work: Work<Result>): Promise<Result> {
  const [{ createConnection }, { mysqlConfig }] = await Promise.all([import("mariadb"), import("./mysql")]);
  const { host, pathname } = new URL(databaseUrl);
  const connect = async () => createConnection({ ...mysqlConfig(databaseUrl), multipleStatements: true });
  const driver = await connect().catch((error) => {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot connect to the database at ${host}${pathname}: ${databaseCause(error)}`);
  });
  try {
    // Lock names are shared by the whole server. The lock ends with the connection.
    const [{ version, locked }] = await driver.query(
      `SELECT VERSION() AS version, GET_LOCK(CONCAT('belfry ', SHA1(DATABASE())), ${LOCK_WAIT_SECONDS}) AS locked`,
    );
    checkVersion(version);
    if (!locked) throw new StartupError("Another process has been migrating this database for ten minutes.");
    return await work({
      kind: "mysql",
      script: (statements) => driver.query(statements),
      query: (statement, values) => driver.query(statement, values),
    });
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot prepare the database at ${host}${pathname}: ${databaseCause(error)}`);
  } finally {
    await driver.end();
  }
}

async function onSqlite<Result>(dataDir: string, work: Work<Result>): Promise<Result> {
  const [{ default: Sqlite }, { sqliteFile }] = await Promise.all([import("better-sqlite3"), import("./sqlite")]);
  const file = sqliteFile(dataDir);
  let driver: InstanceType<typeof Sqlite> | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // Commands and their output are for the owner's eyes. SQLite gives its other files the same mode.
    if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
    const open = new Sqlite(file, { timeout: LOCK_WAIT_SECONDS * 1000 });
    driver = open;
    // Two processes that switch a new file to WAL at once do not wait for each other: one is refused.
    for (let tries = 1; ; tries++) {
      try {
        open.pragma("journal_mode = WAL");
        break;
      } catch (error) {
        if (!(error instanceof Sqlite.SqliteError) || error.code !== "SQLITE_BUSY" || tries === 100) throw error;
        await sleep(Math.random() * 50);
      }
    }
    open.exec("PRAGMA synchronous = FULL; BEGIN IMMEDIATE");
    const result = await work({
      kind: "sqlite",
      script: async (statements) => open.exec(statements),
      async query<Row>(text: string, values: (string | number)[] = []) {
        const statement = open.prepare<unknown[], Row>(text);
        if (statement.reader) return statement.all(values);
        statement.run(values);
        return [];
      },
    });
    open.exec("COMMIT");
    return result;
  } catch (error) {
    if (error instanceof StartupError) throw error;
    if (messageOf(error).includes("bindings file")) {
      throw new StartupError(
        "The SQLite driver was not built. Run: npm install-scripts approve better-sqlite3 && npm rebuild better-sqlite3",
      );
    }
    throw new StartupError(`Cannot use the database ${file}: ${messageOf(error)}`);
  } finally {
    driver?.close();
  }
}

/** Runs `work` while no other Belfry process does so. Whatever fails comes out as a StartupError that names the cause. */
export const exclusively = <Result>({ databaseUrl, dataDir }: Settings, work: Work<Result>): Promise<Result> =>
  databaseUrl ? onMysql(databaseUrl, work) : onSqlite(dataDir, work);
