import { hashPassword } from "better-auth/crypto";
import { ulid } from "ulid";
import { z } from "zod";
import { Problem, parse } from "@/lib/core/problem";
import type { Database, Session } from "@/lib/db/database";
import { sql } from "@/lib/db/sql";
import { sameSecret } from "./digest";
import { setupToken } from "./setup-link";

export const PASSWORD_LENGTH = { min: 8, max: 128 };

export const passwordSchema = z
  .string()
  .min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters.`)
  .max(PASSWORD_LENGTH.max);

const adminSchema = z.object({
  email: z.string().trim().toLowerCase().pipe(z.email("This is not an e-mail address.").max(254)),
  password: passwordSchema,
});

export const hasUsers = async (db: Session): Promise<boolean> => (await db.models.user.count()) > 0;

export const canSetUp = async (db: Session, secretKey: string, token: unknown): Promise<boolean> =>
  typeof token === "string" && sameSecret(token, setupToken(secretKey)) && !(await hasUsers(db));

/** The only way in which a user comes to exist. Gives the address and password as they were taken. */
export async function createAdmin(db: Database, secretKey: string, token: unknown, input: unknown) {
  const refusal = new Problem(403, "This setup link is not valid, or has been used already.");
  if (!(await canSetUp(db, secretKey, token))) throw refusal;
  const { email, password } = parse(adminSchema, input);
  const hash = await hashPassword(password);
  await db.transaction(async (tx) => {
    // The lock makes two uses of the link take turns.
    await tx.query(sql`SELECT id FROM instance ${tx.dialect.forUpdate}`);
    if (await hasUsers(tx)) throw refusal;
    const userId = ulid();
    const times = { createdAt: new Date(), updatedAt: new Date() };
    await tx.models.user.create({ data: { id: userId, name: email, email, ...times } });
    await tx.models.account.create({
      data: { id: ulid(), userId, accountId: userId, providerId: "credential", password: hash, ...times },
    });
  });
  return { email, password };
}

/** Sets a user's password, and signs them out everywhere. With one user, `email` may be left out. Gives the address. */
export async function resetPassword(db: Database, email: string | undefined, password: string): Promise<string> {
  const users = await db.models.user.findMany({ orderBy: { email: "asc" } });
  if (users.length === 0)
    throw new Problem(404, "There is no user yet. Start Belfry, and open the link that it prints.");
  const user = email ? users.find((one) => one.email === email.trim().toLowerCase()) : users.length === 1 && users[0];
  if (!user) throw new Problem(404, `Name one of these users: ${users.map((one) => one.email).join(", ")}`);

  const hash = await hashPassword(parse(passwordSchema, password));
  await db.transaction(async ({ models }) => {
    await models.account.updateMany({ where: { userId: user.id }, data: { password: hash, updatedAt: new Date() } });
    await models.session.deleteMany({ where: { userId: user.id } });
  });
  return user.email;
}
