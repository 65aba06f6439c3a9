import { z } from "zod";
import { changesBetween } from "@/lib/core/access/audit";
import type { GivenRoles, GroupRole } from "@/lib/core/access/groups";
import { rolesOfGroups } from "@/lib/core/access/groups";
import { noSuchProject, projectName } from "@/lib/core/access/project";
import type { Actor, Role } from "@/lib/core/access/roles";
import { ROLES } from "@/lib/core/access/roles";
import { CALLBACK_PATH } from "@/lib/core/access/sign-on";
import { distinct } from "@/lib/core/collections";
import { line } from "@/lib/core/input/fields";
import { invalidField, Problem } from "@/lib/core/input/problem";
import { msg } from "@/lib/core/text/message";
import type { Session } from "@/lib/db/database";
import { newId } from "@/lib/platform/ids";
import { audit } from "@/lib/store/audit";
import { lockInstance } from "@/lib/store/instance";
import { allGroupRoles, deleteGroupRoleRow, findMemberships, writeGroupRole } from "@/lib/store/memberships";
import type { StoredUser } from "@/lib/store/people";
import { findUsers } from "@/lib/store/people";
import { hasProject } from "@/lib/store/projects";
import { changeInstanceRole, changeMembership } from "@/lib/usecases/people/membership";
import { defineUseCase, ref } from "@/lib/usecases/use-case";

/** Replaces all of a user's roles. The instance must be locked. */
export async function giveRoles(
  tx: Session,
  actor: Actor,
  user: StoredUser,
  { role, memberships }: GivenRoles,
): Promise<void> {
  await changeInstanceRole(tx, actor, user, role);
  const before = new Map((await findMemberships(tx, { userId: user.id })).map((one) => [one.project, one.role]));
  for (const project of new Set([...before.keys(), ...memberships.keys()])) {
    const wanted = memberships.get(project);
    if (wanted !== before.get(project)) await changeMembership(tx, actor, project, { ...user, role }, wanted ?? null);
  }
}

/** A change to a group's role takes effect at once, for those who were in the group when they last signed in. */
async function followChange(
  tx: Session,
  actor: Actor,
  { group, project }: GroupRole,
  from?: Role,
  to?: Role,
): Promise<void> {
  if (from === to) return;
  const changes = changesBetween(from, to, project ?? "role");
  await audit(tx, actor, { action: "user.group", subject: group, changes });
  const [mapping, [admin]] = [await allGroupRoles(tx), await findUsers(tx, { role: "admin" })];
  for (const user of await findUsers(tx, { providerGroups: { not: null } })) {
    if (user.providerGroups?.includes(group))
      await giveRoles(tx, actor, user, rolesOfGroups(user.providerGroups, mapping));
  }
  if (admin && (await findUsers(tx, { role: "admin" })).length === 0) {
    throw new Problem(409, msg("last_admin", { email: admin.email }));
  }
}

const forAdmins = { role: "admin", about: "instance" } as const;

export const listGroupRoles = defineUseCase({ ...forAdmins, run: ({ db }) => allGroupRoles(db) });

export const setGroupRole = defineUseCase({
  ...forAdmins,
  input: [
    z.strictObject({
      group: line(255).describe("As the provider sends it. Case matters"),
      project: projectName().nullable().describe("null: the whole instance"),
      role: z.enum(ROLES),
    }),
  ],
  run: ({ db, actor }, { group, project, role }) =>
    db.transaction(async (tx): Promise<GroupRole> => {
      await lockInstance(tx);
      if (project && !(await hasProject(tx, project))) throw invalidField("project", noSuchProject(project).text);
      const old = (await allGroupRoles(tx)).find((one) => one.group === group && one.project === project);
      const entry = { id: old?.id ?? newId(tx.now()), group, project, role };
      await writeGroupRole(tx, entry);
      await followChange(tx, actor, entry, old?.role, role);
      return entry;
    }),
});

export const deleteGroupRole = defineUseCase({
  ...forAdmins,
  input: [ref],
  run: ({ db, actor }, id) =>
    db.transaction(async (tx) => {
      await lockInstance(tx);
      const entry = (await allGroupRoles(tx)).find((one) => one.id === id);
      if (!entry) throw new Problem(404, msg("no_group_role"));
      await deleteGroupRoleRow(tx, id);
      await followChange(tx, actor, entry, entry.role);
    }),
});

/** The page on which groups are given roles. `seen` are the groups of those who have signed in. */
export const viewSignOn = defineUseCase({
  ...forAdmins,
  run: async ({ db, settings }) => ({
    issuer: settings.signOn?.issuer,
    redirectUri: settings.publicUrl + CALLBACK_PATH,
    groupRoles: await allGroupRoles(db),
    seen: distinct((await findUsers(db)).flatMap(({ providerGroups }) => providerGroups ?? [])).sort(),
  }),
});
export type SignOnView = Awaited<ReturnType<typeof viewSignOn>>;
