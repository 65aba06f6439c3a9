import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import { changesBetween } from "@/lib/core/access/audit";
import { INSTANCE_ROLES, ROLES } from "@/lib/core/access/roles";
import { isoTime } from "@/lib/core/input/fields";
import { invalidField, Problem, parse } from "@/lib/core/input/problem";
import { DAY } from "@/lib/core/limits";
import { msg } from "@/lib/core/text/message";
import type { Database, Session } from "@/lib/db/database";
import { digestOf, randomToken } from "@/lib/platform/crypto/digest";
import { newId } from "@/lib/platform/ids";
import { audit } from "@/lib/store/audit";
import type { StoredInvitation } from "@/lib/store/credentials";
import { deleteInvitations, findInvitations, writeInvitation } from "@/lib/store/credentials";
import { lockInstance } from "@/lib/store/instance";
import { findUsers, writePassword } from "@/lib/store/people";
import { lockInProject } from "@/lib/usecases/projects/lock";
import { defineUseCase, ref } from "@/lib/usecases/use-case";
import { addressSchema, insertUser, passwordSchema, refuseTakenAddress, requirePasswordSignIn } from "./accounts";
import { changeMembership } from "./membership";
import { chosenPlace, placeField, visibleTo } from "./place";
import { refuseIfFromGroups, requireUser } from "./users";

const VALID_FOR_MS = 7 * DAY;

export const invitationSchema = z.object({
  id: z.string(),
  email: z.string(),
  role: z.enum(INSTANCE_ROLES),
  project: z.string().nullable().describe("null: the whole instance"),
  createdBy: z.string(),
  expiresAt: z.iso.datetime(),
});

export type Invitation = z.output<typeof invitationSchema>;

const present = ({ id, email, role, project, createdBy, expiresAt }: StoredInvitation): Invitation => ({
  id,
  email,
  role,
  project,
  createdBy,
  expiresAt: isoTime(expiresAt),
});

const openInvitations = async (db: Session, where = {}) =>
  (await findInvitations(db, where)).filter(({ expiresAt }) => expiresAt > db.now()).map(present);

/** Gives the link, this once. It replaces any earlier link for the same address and project. */
export const invite = defineUseCase({
  role: "admin",
  input: [z.strictObject({ email: addressSchema, role: z.enum(INSTANCE_ROLES), project: placeField })],
  projectFor: ({ project }) => project,
  async run(context, { email, role, ...request }) {
    const { db, settings, actor } = context;
    requirePasswordSignIn(settings);
    const project = chosenPlace(context, request.project);
    if (project && role === "member") throw invalidField("role", msg("one_of", { values: ROLES.join(", ") }));
    const token = randomToken();
    return db.transaction(async (tx) => {
      await lockInProject(tx);
      await refuseTakenAddress(tx, email);
      const expiresAt = tx.now() + VALID_FOR_MS;
      const data = {
        id: newId(tx.now()),
        email,
        role,
        project,
        digest: digestOf(token),
        createdBy: actor.name,
        expiresAt,
      };
      await writeInvitation(tx, data);
      await audit(tx, actor, { action: "user.invite", project, subject: email, changes: changesBetween({}, { role }) });
      return { ...present(data), url: `${settings.publicUrl}/join?token=${token}` };
    });
  },
});

export const listInvitations = defineUseCase({
  role: "admin",
  run: (context) => openInvitations(context.db, visibleTo(context)),
});

export const withdrawInvitation = defineUseCase({
  role: "admin",
  input: [ref],
  run: (context, id) =>
    context.db.transaction(async (tx) => {
      await lockInstance(tx);
      const [row] = await findInvitations(tx, { id, ...visibleTo(context) });
      if (!row) throw new Problem(404, msg("no_invitation"));
      await deleteInvitations(tx, { id });
      await audit(tx, context.actor, { action: "user.uninvite", project: row.project, subject: row.email });
    }),
});

/** `hasAccount`: the address has joined by another link since. */
export async function findInvitation(
  db: Session,
  token: unknown,
): Promise<(Invitation & { hasAccount: boolean }) | undefined> {
  const [found] = typeof token === "string" ? await openInvitations(db, { digest: digestOf(token) }) : [];
  return found && { ...found, hasAccount: (await findUsers(db, { email: found.email })).length > 0 };
}

/** `signedIn` is the address of the visitor's session, if any. Gives the user's id, and the project to open. */
export async function acceptInvitation(db: Database, token: unknown, input: unknown, signedIn?: string) {
  const refusal = new Problem(403, msg("bad_invitation"));
  const found = await findInvitation(db, token);
  if (!found) throw refusal;
  const { id, email, role, project, hasAccount } = found;
  // The link alone must never open an account that exists.
  if (hasAccount && signedIn !== email) throw new Problem(403, msg("sign_in_to_accept", { email }));
  const hash = hasAccount
    ? undefined
    : await hashPassword(parse(z.object({ password: passwordSchema }), input).password);
  return db.transaction(async (tx) => {
    await lockInstance(tx);
    if ((await deleteInvitations(tx, { id })).count === 0) throw refusal;
    const user = hash ? await insertUser(tx, email, project ? "member" : role) : await requireUser(tx, email);
    refuseIfFromGroups(user);
    if (hash) await writePassword(tx, user.id, hash);
    if (project && role !== "member")
      await changeMembership(tx, { kind: "user", name: email, role }, project, user, role);
    return { userId: user.id, isNew: !hasAccount, project };
  });
}
