import { z } from "zod";
import { INSTANCE_ROLES } from "@/lib/core/access/roles";
import { Problem } from "@/lib/core/input/problem";
import { msg } from "@/lib/core/text/message";
import type { Session, Transaction } from "@/lib/db/database";
import { audit } from "@/lib/store/audit";
import { deleteInvitations } from "@/lib/store/credentials";
import { lockInstance } from "@/lib/store/instance";
import type { StoredUser } from "@/lib/store/people";
import { deleteUser, findUsers } from "@/lib/store/people";
import { defineUseCase, ref } from "@/lib/usecases/use-case";
import { changeInstanceRole, isLastAdmin } from "./membership";

export const userSchema = z.object({
  id: z.string(),
  email: z.string(),
  role: z.enum(INSTANCE_ROLES),
  singleSignOn: z.boolean().describe("If so, the roles follow the provider's groups"),
  secondFactor: z.boolean(),
  createdAt: z.iso.datetime(),
});

export type User = z.output<typeof userSchema>;

const present = ({ id, email, role, providerGroups, twoFactorEnabled, createdAt }: StoredUser): User => ({
  id,
  email,
  role,
  singleSignOn: providerGroups !== null,
  secondFactor: twoFactorEnabled,
  createdAt: createdAt.toISOString(),
});

export const listUsers = defineUseCase({
  role: "admin",
  about: "instance",
  run: async ({ db }) => (await findUsers(db)).map(present),
});

/** By id or address. */
export async function requireUser(db: Session, ref: string): Promise<StoredUser> {
  const [user] = await findUsers(db, ref.includes("@") ? { email: ref.trim().toLowerCase() } : { id: ref });
  if (!user) throw new Problem(404, msg("no_user"));
  return user;
}

/** A change by hand would be undone at their next sign-in. */
export function refuseIfFromGroups({ email, providerGroups }: StoredUser): void {
  if (providerGroups) throw new Problem(409, msg("roles_follow_groups", { email }));
}

/** Readies a user for a change. Under the lock, two admins cannot each remove the other. */
async function lockUser(tx: Transaction, ref: string, staysAdmin: boolean): Promise<StoredUser> {
  await lockInstance(tx);
  const user = await requireUser(tx, ref);
  if (!staysAdmin && (await isLastAdmin(tx, user))) throw new Problem(409, msg("last_admin", { email: user.email }));
  return user;
}

export const changeRole = defineUseCase({
  role: "admin",
  about: "instance",
  input: [ref, z.strictObject({ role: z.enum(INSTANCE_ROLES) })],
  run: ({ db, actor }, ref, { role }) =>
    db.transaction(async (tx) => {
      const user = await lockUser(tx, ref, role === "admin");
      if (user.role === role) return present(user);
      refuseIfFromGroups(user);
      await changeInstanceRole(tx, actor, user, role);
      return present({ ...user, role });
    }),
});

export const removeUser = defineUseCase({
  role: "admin",
  about: "instance",
  input: [ref],
  run: ({ db, actor }, ref) =>
    db.transaction(async (tx) => {
      const { id, email } = await lockUser(tx, ref, false);
      // With a link of their own, they could let themselves back in.
      await deleteInvitations(tx, { createdBy: email });
      await deleteUser(tx, id);
      await audit(tx, actor, { action: "user.remove", subject: email });
    }),
});
