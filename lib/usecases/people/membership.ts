import { changesBetween } from "@/lib/core/access/audit";
import type { Actor, Role } from "@/lib/core/access/roles";
import type { Session } from "@/lib/db/database";
import { audit } from "@/lib/store/audit";
import { deleteInvitations } from "@/lib/store/credentials";
import { findMemberships, writeMembership } from "@/lib/store/memberships";
import type { StoredUser } from "@/lib/store/people";
import { findUsers, updateUser } from "@/lib/store/people";

/** The instance must be locked. With null, the user leaves the project. */
export async function changeMembership(
  tx: Session,
  actor: Actor,
  project: string,
  user: StoredUser,
  role: Role | null,
): Promise<void> {
  const [before] = await findMemberships(tx, { project, userId: user.id });
  const changes = changesBetween({ role: before?.role }, { role });
  if (changes.length === 0) return;
  await writeMembership(tx, project, user.id, role);
  // With a link of their own, they could let themselves back in.
  if (before?.role === "admin" && user.role !== "admin")
    await deleteInvitations(tx, { project, createdBy: user.email });
  await audit(tx, actor, { action: "project.member", project, subject: user.email, changes });
}

export const isLastAdmin = async (tx: Session, user: StoredUser): Promise<boolean> =>
  user.role === "admin" && (await findUsers(tx, { role: "admin" })).length === 1;

/** The instance must be locked. */
export async function changeInstanceRole(tx: Session, actor: Actor, user: StoredUser, role: StoredUser["role"]) {
  if (role === user.role) return;
  await updateUser(tx, user.id, { role });
  if (user.role === "admin") await deleteInvitations(tx, { createdBy: user.email });
  const changes = changesBetween({ role: user.role }, { role });
  await audit(tx, actor, { action: "user.role", subject: user.email, changes });
}
