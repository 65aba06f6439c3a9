// What becomes of someone whom the provider has vouched for.

import type { GivenRoles } from "@/lib/core/access/groups";
import { givesNothing, rolesOfGroups } from "@/lib/core/access/groups";
import type { Actor } from "@/lib/core/access/roles";
import { SignOnRefusal } from "@/lib/core/access/sign-on";
import type { Database, Session } from "@/lib/db/database";
import { lockInstance } from "@/lib/store/instance";
import { allGroupRoles } from "@/lib/store/memberships";
import { endSessions, findUsers, hasPassword, updateUser, userIdOfSubject, writeSubject } from "@/lib/store/people";
import { insertUser } from "@/lib/usecases/people/accounts";
import { isLastAdmin } from "@/lib/usecases/people/membership";
import { giveRoles } from "./group-roles";

/** `subject` stands for the issuer and its id for the person. With no `groups`, the provider sent no such claim. */
export type Identity = { subject: string; email: string; isVerified: boolean; groups?: string[] };

const PROVIDER_ITSELF: Actor = { kind: "system", name: "single sign-on", role: "admin" };

async function accountOf(tx: Session, { subject, email, isVerified }: Identity, given: GivenRoles) {
  const id = await userIdOfSubject(tx, subject);
  const [known] = id ? await findUsers(tx, { id }) : [];
  const [namesake] = await findUsers(tx, { email });
  if (known) {
    if (namesake || !isVerified) return known;
    await updateUser(tx, known.id, { email });
    return { ...known, email };
  }
  if (namesake && !isVerified) return new SignOnRefusal("sign_on_unverified", { email });
  if (givesNothing(given)) return undefined;
  // Otherwise, an owner who tries it out would lock themselves out.
  if (namesake && given.role !== "admin" && (await isLastAdmin(tx, namesake)))
    return new SignOnRefusal("sign_on_last_admin", { email });
  return namesake ?? insertUser(tx, email, given.role);
}

/** Finds or makes the user, with the roles that their groups give. A refusal is returned, since its changes must commit. */
export const admitIdentity = (db: Database, identity: Identity): Promise<SignOnRefusal | undefined> =>
  db.transaction(async (tx) => {
    await lockInstance(tx);
    const { subject, email, groups = [] } = identity;
    const given = rolesOfGroups(groups, await allGroupRoles(tx));
    const user = await accountOf(tx, identity, given);
    if (user instanceof SignOnRefusal) return user;
    if (user) {
      // A password would outlast removal at the provider, and may have been set by someone else, through an invitation.
      if ((await userIdOfSubject(tx, subject)) !== user.id || (await hasPassword(tx, user.id)))
        await writeSubject(tx, user.id, subject);
      await updateUser(tx, user.id, { providerGroups: groups });
      await giveRoles(tx, PROVIDER_ITSELF, user, given);
    }
    if (!givesNothing(given)) return undefined;
    if (user) await endSessions(tx, user.id);
    return new SignOnRefusal(identity.groups ? "sign_on_no_role" : "sign_on_no_groups", { email, groups });
  });
