// The one place that decides access: which project a request is about, and what its caller may do there.

import { DEFAULT_PROJECT, isProjectName, noSuchProject } from "@/lib/core/access/project";
import { type Actor, atLeast, highestRole, ROLES, type Role, roleIn } from "@/lib/core/access/roles";
import { idsOf } from "@/lib/core/collections";
import { looksLikeId } from "@/lib/core/input/fields";
import { Problem } from "@/lib/core/input/problem";
import { foldCase } from "@/lib/core/tasks/task";
import { msg } from "@/lib/core/text/message";
import type { Database, Session } from "@/lib/db/database";
import { hasProject, projectNames, projectOfRow } from "@/lib/store/projects";
import { scoped } from "@/lib/store/scope";
import { tasksNamed } from "@/lib/store/task-lists";

export type Permission = {
  /** The lowest role that may call it. */
  role: Role;
  /**
   * Where that role must hold: in the request's `project`, which is the default; in the whole `instance`; or anywhere,
   * for a use case that gives only what is the `caller`'s.
   */
  about?: "project" | "instance" | "caller";
  /** Whether a token for named tasks may call it. It then sees only those. */
  forTaskTokens?: boolean;
};

export const requestedProject = ({ namedProject, actor }: { namedProject?: string; actor: Actor }): string =>
  namedProject ?? actor.ownProject ?? DEFAULT_PROJECT;

export function requirePermission(
  actor: Actor,
  project: string,
  { role: needed, about, forTaskTokens }: Permission,
): void {
  const role =
    about === "instance"
      ? actor.role
      : about === "caller"
        ? highestRole([actor.role, ...(actor.memberships?.values() ?? [])])
        : roleIn(actor, project);
  if (!role) throw noSuchProject(project);
  if (actor.tasks && !forTaskTokens) throw new Problem(403, msg("token_for_tasks"));
  if (atLeast(role, needed)) return;
  const hasItElsewhere = about === "instance" && actor.memberships?.size;
  const text = hasItElsewhere ? msg("needs_instance_role", { needed }) : msg("needs_role", { needed, role });
  throw Object.assign(new Problem(403, text), { needed });
}

/** The role that was missing, if this error is a refusal of access. */
export const neededRole = (error: unknown): Role | undefined => ROLES.find((role) => role === Object(error).needed);

export const projectExists = async (db: Session, name: string) =>
  name === DEFAULT_PROJECT || (isProjectName(name) && (await hasProject(db, name)));

/** The instance's admins find what belongs to no one project, such as its tokens and audit entries, under `default`. */
export const seesInstance = ({ actor, project }: { actor: Actor; project: string }): boolean =>
  actor.role === "admin" && project === DEFAULT_PROJECT;

/** The database, as far as this actor may see it in this project. */
export async function enterProject(db: Database, { tasks }: Actor, project: string): Promise<Database> {
  // One use case has called another.
  if (db.scope?.project === project) return db;
  if (!(await projectExists(db, project))) throw noSuchProject(project);
  const taskIds = tasks && idsOf(await tasksNamed(scoped(db, { project }), tasks.map(foldCase)));
  return scoped(db, { project, taskIds });
}

/**
 * An address such as /runs/ID needs to name no project: this finds it, if the actor has a role there. `segments` are
 * those of the path.
 */
export async function projectAt(db: Database, actor: Actor, [kind, id = ""]: string[]): Promise<string | undefined> {
  if ((kind !== "tasks" && kind !== "runs" && kind !== "deliveries") || !looksLikeId(id)) return undefined;
  const project = actor.ownProject ?? (await projectOfRow(db, kind, id.toUpperCase()));
  return project && roleIn(actor, project) ? project : undefined;
}

/** The projects in which an actor has a role, with `default` first. */
export async function projectsOf(db: Database, actor: Actor): Promise<{ name: string; role: Role }[]> {
  const names = (await projectNames(db)).sort((a, b) => Number(b === DEFAULT_PROJECT) - Number(a === DEFAULT_PROJECT));
  return names.flatMap((name) => {
    const role = roleIn(actor, name);
    return role ? { name, role } : [];
  });
}
