import { z } from "zod";
import { Problem } from "../input/problem";
import { issue, msg } from "../text/message";
import { clip } from "../text/words";
import { ROLES } from "./roles";

export const DEFAULT_PROJECT = "default";

const NAME = /^[a-z0-9][a-z0-9_.-]{0,63}$/;
export const isProjectName = (name: string): boolean => NAME.test(name);
export const projectName = () => z.string().regex(NAME, issue("bad_project_name"));

export const projectSchema = z.object({
  name: z.string(),
  queues: z.array(z.string()).describe("`default` may also use any queue that no project has"),
  role: z.enum(ROLES).describe("The caller's"),
});
export type Project = z.output<typeof projectSchema>;

export const memberSchema = z.object({
  id: z.string().describe("The user's"),
  email: z.string(),
  role: z.enum(ROLES),
  singleSignOn: z.boolean().describe("If so, the role follows the provider's groups"),
});
export type ProjectMember = z.output<typeof memberSchema>;

/** The project of each queue that was given to one, in the order of the projects' lists. */
export type QueueOwners = ReadonlyMap<string, string>;

export const ownerOf = (owners: QueueOwners, queue: string): string => owners.get(queue) ?? DEFAULT_PROJECT;

export const queuesOf = (owners: QueueOwners, project: string): string[] =>
  [...owners].flatMap(([queue, owner]) => (owner === project ? queue : []));

/** The queue of a task that names none. */
export const usualQueue = (owners: QueueOwners, project: string): string =>
  ownerOf(owners, "default") === project ? "default" : (queuesOf(owners, project)[0] ?? "default");

/** A path on this site, made to open in a project. */
export function withProject(address: string, project: string): string {
  if (project === DEFAULT_PROJECT || !address.startsWith("/")) return address;
  const url = new URL(address, "http://belfry");
  url.searchParams.set("project", project);
  return url.pathname + url.search + url.hash;
}

/** The same whether or not it exists, so that an outsider learns nothing. */
export const noSuchProject = (name: string): Problem => new Problem(404, msg("no_project", { name: clip(name, 64) }));
