import { z } from "zod";
import { changesBetween } from "@/lib/core/access/audit";
import { type Actor, atLeast, ROLES } from "@/lib/core/access/roles";
import { distinct } from "@/lib/core/collections";
import { instant, isoTime, isoTimeOrNull, line } from "@/lib/core/input/fields";
import { invalidField, Problem } from "@/lib/core/input/problem";
import { LIMITS, MINUTE } from "@/lib/core/limits";
import { msg } from "@/lib/core/text/message";
import type { Session } from "@/lib/db/database";
import { digestOf, randomToken, sameSecret } from "@/lib/platform/crypto/digest";
import { newId } from "@/lib/platform/ids";
import { ignore } from "@/lib/platform/timeouts";
import { audit } from "@/lib/store/audit";
import type { StoredToken } from "@/lib/store/credentials";
import { deleteToken, findTokens, noteTokenUse, writeToken } from "@/lib/store/credentials";
import { findDefinition } from "@/lib/store/task-lists";
import { lockInProject } from "@/lib/usecases/projects/lock";
import { noSuchTask } from "@/lib/usecases/tasks/find";
import type { Caller } from "@/lib/usecases/use-case";
import { defineUseCase, ref } from "@/lib/usecases/use-case";
import { chosenPlace, placeField, visibleTo } from "./place";

const tokenRequestSchema = z.strictObject({
  name: line(LIMITS.nameLength),
  role: z.enum(ROLES).optional().describe("Needed, except with `tasks`, where the default is operator"),
  project: placeField,
  tasks: z
    .array(line(LIMITS.nameLength))
    .min(1)
    .max(100)
    .optional()
    .describe("It can then only submit, read, harvest and cancel the runs of the tasks with these names"),
  expiresAt: instant().nullish().describe("Left out, it lasts until it is revoked"),
});

export const tokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  role: z.enum(ROLES),
  project: z.string().nullable().describe("null: the whole instance"),
  tasks: z.array(z.string()).nullable(),
  hint: z.string().describe("Its last characters"),
  createdBy: z.string().nullable(),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().nullable(),
  lastUsedAt: z.iso.datetime().nullable().describe("To the minute"),
});

export type ApiToken = z.output<typeof tokenSchema>;

const present = ({
  id,
  name,
  role,
  project,
  tasks,
  hint,
  createdBy,
  createdAt,
  expiresAt,
  lastUsedAt,
}: StoredToken): ApiToken => ({
  ...{ id, name, role, project, tasks, hint, createdBy },
  createdAt: isoTime(createdAt),
  expiresAt: isoTimeOrNull(expiresAt),
  lastUsedAt: isoTimeOrNull(lastUsedAt),
});

/** A slip in a name would otherwise show only when the token is used. */
async function namesOfTasks(db: Session, refs: string[]): Promise<string[]> {
  const names = [];
  for (const [index, ref] of refs.entries()) {
    const task = await findDefinition(db, ref);
    if (!task) throw invalidField(`tasks.${index}`, noSuchTask(ref).text);
    names.push(task.name);
  }
  return distinct(names);
}

/** Gives the token, this once. */
export const createToken = defineUseCase({
  role: "admin",
  input: [tokenRequestSchema],
  projectFor: ({ project }) => project,
  async run(context, { name, expiresAt = null, ...request }) {
    const { db, actor } = context;
    const role = request.role ?? (request.tasks && "operator");
    if (!role) throw invalidField("role", msg("required"));
    if (expiresAt != null && expiresAt <= db.now()) throw invalidField("expiresAt", msg("not_in_future"));
    if (request.tasks && atLeast(role, "editor")) throw invalidField("role", msg("task_token_role"));
    if (request.tasks && request.project === null) throw invalidField("project", msg("task_token_project"));
    const project = request.tasks ? context.project : chosenPlace(context, request.project);
    const tasks = request.tasks ? await namesOfTasks(db, request.tasks) : null;
    const token = `belfry_${randomToken()}`;
    return db.transaction(async (tx) => {
      await lockInProject(tx);
      const origin = { createdBy: actor.name, createdAt: tx.now(), lastUsedAt: null };
      const secret = { digest: digestOf(token), hint: token.slice(-4) };
      const data = { id: newId(tx.now()), name, role, project, tasks, expiresAt, ...secret, ...origin };
      await writeToken(tx, data);
      const made = present(data);
      const changes = changesBetween({}, { role, tasks, expiresAt: made.expiresAt });
      await audit(tx, actor, { action: "token.create", project, subject: name, changes });
      return { ...made, token };
    });
  },
});

export const listTokens = defineUseCase({
  role: "admin",
  run: async (context) => (await findTokens(context.db, visibleTo(context))).map(present),
});

export const revokeToken = defineUseCase({
  role: "admin",
  input: [ref],
  run: (context, id) =>
    context.db.transaction(async (tx) => {
      const [row] = await findTokens(tx, { id, ...visibleTo(context) });
      if (!row) throw new Problem(404, msg("no_token"));
      await deleteToken(tx, id);
      await audit(tx, context.actor, { action: "token.revoke", project: row.project, subject: row.name });
    }),
});

/** Who a token stands for, if anyone. */
export async function holderOf(
  { db, settings }: Pick<Caller, "db" | "settings">,
  token: string,
): Promise<Actor | undefined> {
  if (settings.adminToken && sameSecret(token, settings.adminToken)) {
    return { kind: "token", name: "BELFRY_ADMIN_TOKEN", role: "admin" };
  }
  const [row] = await findTokens(db, { digest: digestOf(token) });
  if (!row) return undefined;
  if (row.expiresAt !== null && row.expiresAt <= db.now()) {
    throw new Problem(401, msg("token_expired", { time: isoTime(row.expiresAt) }));
  }
  if ((row.lastUsedAt ?? 0) < db.now() - MINUTE) {
    // A read must not wait for, or fail with, this write.
    noteTokenUse(db, row.id).catch(ignore);
  }
  const { name, role, project, tasks } = row;
  if (project === null) return { kind: "token", name, role };
  return {
    kind: "token",
    name,
    role: "member",
    memberships: new Map([[project, role]]),
    ownProject: project,
    tasks: tasks ?? undefined,
  };
}
