import { readFileSync } from "node:fs";
import type { PoolConfig } from "mariadb";
import { StartupError } from "@/lib/config/startup-error";
import { SECOND } from "@/lib/core/limits";

const OPTIONS = ["ssl", "sslcert", "sslaccept", "socket", "connection_limit", "allowPublicKeyRetrieval"];

function tls(query: URLSearchParams): PoolConfig["ssl"] {
  const [ca, accept] = [query.get("sslcert"), query.get("sslaccept")];
  if (query.get("ssl") !== "true" && !ca && !accept) return undefined;
  return { ca: ca ? readFileSync(ca) : undefined, rejectUnauthorized: accept !== "accept_invalid_certs" };
}

export function mysqlConfig(databaseUrl: string): PoolConfig {
  const url = new URL(databaseUrl);
  const query = url.searchParams;
  const unknown = [...query.keys()].find((name) => !OPTIONS.includes(name));
  if (unknown) throw new StartupError(`DATABASE_URL: "${unknown}" is not one of its options: ${OPTIONS.join(", ")}.`);
  return {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port || 3306),
    socketPath: query.get("socket") ?? undefined,
    user: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    database: decodeURIComponent(url.pathname.slice(1)),
    ssl: tls(query),
    // Without TLS, MySQL needs this whenever its password cache is cold, as after each restart.
    allowPublicKeyRetrieval: query.get("allowPublicKeyRetrieval") !== "false",
    connectTimeout: 4 * SECOND,
  };
}

export const poolConfig = (databaseUrl: string): PoolConfig => ({
  ...mysqlConfig(databaseUrl),
  connectionLimit: Number(new URL(databaseUrl).searchParams.get("connection_limit")) || 10,
  acquireTimeout: 5 * SECOND,
  // A connection that swallows traffic never closes by itself.
  socketTimeout: 20 * SECOND,
  // Seconds. We close an idle connection before the server would.
  idleTimeout: 5,
  minimumIdle: 0,
  // Prisma ends every transaction itself, so the pool's ROLLBACK after each use would only cost a round trip.
  noControlAfterUse: true,
  initSql: [
    // Under REPEATABLE READ, gap locks make planning and claiming deadlock.
    "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED",
    // wait_timeout frees the locks of a process that froze or was cut off inside a transaction.
    "SET SESSION wait_timeout = 10, innodb_lock_wait_timeout = 18, sql_mode = 'STRICT_ALL_TABLES', time_zone = '+00:00', autocommit = 1",
  ],
});
