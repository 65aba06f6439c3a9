import { randomBytes } from "node:crypto";
import { ulid } from "ulid";
import { z } from "zod";
import type { Context } from "@/lib/context";
import { isoTime, isoTimeOrNull, line } from "@/lib/core/fields";
import { LIMITS, MINUTE } from "@/lib/core/limits";
import { parse } from "@/lib/core/problem";
import { digestOf, sameSecret } from "./digest";

export type ApiToken = { id: string; name: string; hint: string; createdAt: string; lastUsedAt: string | null };

/** Gives the token, this once. It has 256 random bits, so a plain hash is enough to store. */
export async function createToken({ db }: Context, input: unknown): Promise<string> {
  const { name } = parse(z.strictObject({ name: line(LIMITS.nameLength) }), input);
  const token = `belfry_${randomBytes(32).toString("base64url")}`;
  await db.models.apiToken.create({
    data: { id: ulid(), name, digest: digestOf(token), hint: token.slice(-4), createdAt: db.now() },
  });
  return token;
}

export async function listTokens({ db }: Context): Promise<ApiToken[]> {
  const rows = await db.models.apiToken.findMany({ orderBy: { id: "desc" } });
  return rows.map(({ id, name, hint, createdAt, lastUsedAt }) => ({
    id,
    name,
    hint,
    createdAt: isoTime(createdAt),
    lastUsedAt: isoTimeOrNull(lastUsedAt),
  }));
}

export async function revokeToken({ db }: Context, id: string): Promise<void> {
  await db.models.apiToken.deleteMany({ where: { id: parse(z.string(), id) } });
}

export async function isValidToken({ db, settings }: Context, token: string): Promise<boolean> {
  if (settings.adminToken && sameSecret(token, settings.adminToken)) return true;
  const row = await db.models.apiToken.findUnique({ where: { digest: digestOf(token) } });
  if (row && (row.lastUsedAt ?? 0) < db.now() - MINUTE) {
    // A read must not wait for, or fail with, this write.
    db.models.apiToken.updateMany({ where: { id: row.id }, data: { lastUsedAt: db.now() } }).catch(() => {});
  }
  return row !== null;
}
