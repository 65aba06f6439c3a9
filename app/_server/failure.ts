import { Problem } from "@/lib/core/problem";
import { databaseCause, isDatabaseError } from "@/lib/db/errors";
import type { Log } from "@/lib/log";

/** What the caller is told of an error. Whatever is not the caller's fault goes to the log. */
export function toProblem(error: unknown, log: Log): Problem {
  if (error instanceof Problem) return error;
  if (isDatabaseError(error)) {
    log.error({ cause: databaseCause(error) }, "The database failed a request");
    return new Problem(503, "The database is not answering, or cannot be written to. Belfry's log has the cause.");
  }
  log.error({ err: error }, "A request failed");
  return new Problem(500, "Something went wrong in Belfry. Its log has the cause.");
}
