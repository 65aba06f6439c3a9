import { messageOf } from "@/lib/core/problem";

type DriverCause = { kind?: string; originalCode?: string; originalMessage?: string; cause?: string };

/** Prisma wraps the driver's error in one way for statements and in another for the edges of a transaction. */
function driverCause(error: unknown): DriverCause | undefined {
  const wrapped = error as { meta?: { driverAdapterError?: { cause?: DriverCause } }; cause?: DriverCause } | undefined;
  return wrapped?.meta?.driverAdapterError?.cause ?? wrapped?.cause;
}

export const isDeadlock = (error: unknown): boolean => driverCause(error)?.kind === "TransactionWriteConflict";

export const isDuplicateKey = (error: unknown): boolean => driverCause(error)?.kind === "UniqueConstraintViolation";

export const isDatabaseError = (error: unknown): boolean =>
  error instanceof Error && /^(PrismaClient(Known|Unknown|Init)|DriverAdapterError|SqlError)/.test(error.name);

/** The cause in one line. When the pool cannot connect, Prisma's own message speaks only of a timeout. */
export function databaseCause(error: unknown): string {
  const cause = driverCause(error);
  const message = cause?.cause ?? cause?.originalMessage ?? messageOf(error).split("\n").at(-1) ?? "";
  return message.replace(/^\(conn:[^)]*\) /, "").split("\n")[0] ?? "";
}
