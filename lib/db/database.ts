import { setTimeout as sleep } from "node:timers/promises";
import type { Settings } from "@/lib/config/settings";
import { MINUTE } from "@/lib/core/limits";
import { DIALECTS, type Dialect } from "./dialect";
import { isDeadlock } from "./errors";
import type { Prisma, PrismaClient } from "./generated/mysql/client";
import { type Sql, sql } from "./sql";

/** The database, or one transaction in it. */
export type Session = {
  dialect: Dialect;
  models: Prisma.TransactionClient;
  query<Row>(statement: Sql): Promise<Row[]>;
  /** Gives the number of rows matched. */
  execute(statement: Sql): Promise<number>;
  /** The time by the database server's clock, so that all processes agree on it. */
  now(): number;
};

export type Database = Session & {
  /** `work` is run again after a deadlock, so it must change nothing but the database. */
  transaction<Result>(work: (tx: Session) => Promise<Result>): Promise<Result>;
  /** Measures how far this host's clock is from the server's. */
  syncClock(): Promise<void>;
  close(): Promise<void>;
};

type Location = Pick<Settings, "databaseUrl" | "dataDir">;

async function createClient({ databaseUrl, dataDir }: Location): Promise<PrismaClient> {
  if (databaseUrl) {
    const [{ PrismaClient }, { PrismaMariaDb }, { poolConfig }] = await Promise.all([
      import("./generated/mysql/client"),
      import("@prisma/adapter-mariadb"),
      import("./mysql"),
    ]);
    // The text protocol takes one round trip where a prepared statement takes two.
    return new PrismaClient({ adapter: new PrismaMariaDb(poolConfig(databaseUrl), { useTextProtocol: true }) });
  }
  const [{ PrismaClient }, { sqliteAdapter }] = await Promise.all([
    import("./generated/sqlite/client"),
    import("./sqlite"),
  ]);
  // Both clients come from the same models, but TypeScript holds them apart.
  return new PrismaClient({ adapter: sqliteAdapter(dataDir) }) as unknown as PrismaClient;
}

const DEADLOCK_TRIES = 5;

// Clocks that NTP keeps are closer than this, and are left alone.
const TOLERATED_SKEW_MS = 100;

/** The server reads its clock somewhere between question and answer. A slow answer, as the first is, is asked for again. */
async function measureSkew(session: Session): Promise<{ least: number; most: number }> {
  let [least, most] = [-Infinity, Infinity];
  for (let tries = 0; tries < 5 && most - least > TOLERATED_SKEW_MS / 2; tries++) {
    const asked = Date.now();
    const [row] = await session.query<{ time: number }>(sql`SELECT UNIX_TIMESTAMP(NOW(3)) * 1e3 AS time`);
    least = Math.max(least, Number(row?.time) - Date.now());
    most = Math.min(most, Number(row?.time) - asked);
  }
  return { least, most };
}

/** Opens a database that `prepareDatabase` has brought up to date. */
export async function openDatabase(location: Location): Promise<Database> {
  const client = await createClient(location);
  const dialect = location.databaseUrl ? DIALECTS.mysql : DIALECTS.sqlite;
  let skew = 0;

  const sessionOn = (models: Prisma.TransactionClient): Session => ({
    dialect,
    models,
    query: (statement) => models.$queryRaw(statement),
    execute: (statement) => models.$executeRaw(statement),
    now: () => Date.now() + skew,
  });
  const session = sessionOn(client);

  return {
    ...session,
    async transaction(work) {
      for (let tries = 1; ; tries++) {
        try {
          return await client.$transaction((tx) => work(sessionOn(tx)), { maxWait: 5 * MINUTE, timeout: 5 * MINUTE });
        } catch (error) {
          if (!isDeadlock(error) || tries === DEADLOCK_TRIES) throw error;
          await sleep(Math.random() * 20 * tries);
        }
      }
    },
    async syncClock() {
      if (dialect.kind === "sqlite") return;
      const { least, most } = await measureSkew(session);
      // Correct only what the measurement rules out.
      const fits = (guess: number) => guess >= least - TOLERATED_SKEW_MS && guess <= most + TOLERATED_SKEW_MS;
      if (!fits(skew)) skew = fits(0) ? 0 : Math.round((least + most) / 2);
    },
    close: () => client.$disconnect(),
  };
}
