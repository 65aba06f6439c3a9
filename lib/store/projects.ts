// Projects, their queues and their default recipients.

import { DEFAULT_PROJECT, ownerOf, type QueueOwners, queuesOf } from "@/lib/core/access/project";
import type { DefaultRecipients } from "@/lib/core/alerts/notify";
import { STAGES } from "@/lib/core/runs/transition";
import { queuesNamedBy } from "@/lib/core/workflows/plan";
import { column } from "@/lib/db/columns";
import type { Database, Session } from "@/lib/db/database";
import { oneOf, raw, type Sql, sql } from "@/lib/db/sql";
import { insertRows } from "./batch";
import { deleteRuleRows } from "./rules";
import { projectOf } from "./scope";
import type { RowLock } from "./select";
import { forKeys, lockClause, pick, runsBy, select, selectColumn, selectIds } from "./select";
import { PROJECTS, TABLES } from "./tables";
import { DEFINITION, decoded } from "./tasks";

/** In order of name. */
export const projectNames = (db: Session): Promise<string[]> =>
  selectColumn(db, "name", column.text, sql`SELECT name FROM projects ORDER BY name`);

/** A shared lock keeps the project and its queues as they are, and lets the saves of its tasks go on side by side. */
export async function hasProject(db: Session, name: string, lock?: RowLock): Promise<boolean> {
  return (await db.query(sql`SELECT name FROM projects WHERE name = ${name} ${lockClause(db, lock)}`)).length > 0;
}

export async function readQueueOwners(db: Session): Promise<QueueOwners> {
  const rows = await select(
    db,
    pick(TABLES.project_queues, "name", "project"),
    sql`FROM project_queues ORDER BY place`,
  );
  return new Map(rows.map(({ name, project }) => [name, project]));
}

/** Tells whether a queue is in the session's scope. */
export async function readQueueFilter(db: Session): Promise<(queue: string) => boolean> {
  const { scope } = db;
  if (!scope) return () => true;
  const owners = await readQueueOwners(db);
  return (queue) => ownerOf(owners, queue) === scope.project;
}

/** The same as a condition. A live run is always in a queue of its project, so an index of queues can stand in for it. */
export async function queuesInScope(db: Session): Promise<Sql> {
  const project = db.scope?.project;
  if (project === undefined) return sql`true`;
  const owners = await readQueueOwners(db);
  if (project !== DEFAULT_PROJECT) return sql`queue IN ${oneOf(queuesOf(owners, project))}`;
  const taken = [...owners.keys()].filter((queue) => ownerOf(owners, queue) !== project);
  return taken.length > 0 ? sql`queue NOT IN ${oneOf(taken)}` : sql`true`;
}

export async function writeProject(tx: Session, project: string, queues: string[]): Promise<void> {
  await insertRows(tx, "projects", [{ name: project }], "ignore");
  await tx.models.projectQueue.deleteMany({ where: { project } });
  await insertRows(
    tx,
    "project_queues",
    queues.map((name, place) => ({ name, project, place })),
  );
}

/** Whether a task names this queue, or a run that has not ended is in it. */
export async function isQueueInUse(db: Session, queue: string): Promise<boolean> {
  const naming = await select(
    db,
    DEFINITION,
    sql`FROM tasks WHERE liveName IS NOT NULL AND INSTR(definition, ${`"queue":"${queue}"`}) > 0 AND (activeQueue IS NULL OR activeQueue = ${queue} OR type = 'workflow')`,
  );
  if (decoded(naming).some(({ definition }) => queuesNamedBy(definition).some(([, named]) => named === queue)))
    return true;
  const places = [
    ...STAGES.map((stage) => sql`${runsBy(db, "claim")} WHERE stage = ${stage}`),
    sql`${runsBy(db, "state")} WHERE state = 'running'`,
  ];
  const found = await Promise.all(
    places.map((place) => selectIds(db, sql`FROM ${place} AND queue = ${queue} LIMIT 1`)),
  );
  return found.flat().length > 0;
}

/** By project. */
export async function defaultRecipientsOf(
  db: Session,
  projects: string[],
): Promise<(project: string) => DefaultRecipients> {
  const rows = await forKeys(projects, (list) => select(db, PROJECTS, sql`FROM projects WHERE name IN ${list}`));
  const found = new Map(rows.map(({ name, defaultRecipients }) => [name, defaultRecipients]));
  return (project) => found.get(project) ?? { emails: [], channels: [] };
}

export const readDefaultRecipients = async (db: Session): Promise<DefaultRecipients> =>
  (await defaultRecipientsOf(db, [projectOf(db)]))(projectOf(db));

export const writeDefaultRecipients = (tx: Session, recipients: DefaultRecipients) =>
  tx.models.project.updateMany({
    where: { name: projectOf(tx) },
    data: { defaultRecipients: JSON.stringify(recipients) },
  });

/** The project of the task, run or delivery with this id. */
export const projectOfRow = async (
  db: Database,
  table: "tasks" | "runs" | "deliveries",
  id: string,
): Promise<string | undefined> =>
  (await selectColumn(db, "project", column.text, sql`SELECT project FROM ${raw(table)} WHERE id = ${id}`))[0];

/** All that is left of a project once its history has gone. Its audit entries pass to the instance. */
export async function deleteProjectRows(tx: Session, project: string): Promise<void> {
  await tx.execute(sql`DELETE FROM projects WHERE name = ${project}`);
  await deleteRuleRows(tx, await selectIds(tx, sql`FROM rules WHERE project = ${project}`));
  const tables = [
    "project_queues",
    "members",
    "group_roles",
    "api_tokens",
    "invitations",
    "secrets",
    "channels",
    "tallies",
    "counters",
  ];
  for (const table of tables) await tx.execute(sql`DELETE FROM ${raw(table)} WHERE project = ${project}`);
  await tx.execute(sql`UPDATE audit SET project = '' WHERE project = ${project}`);
}

/** For each project: its tasks, those that are failing, and its attempts under way. */
export const projectCounts = (db: Session, projects: string[]) =>
  Promise.all([
    forKeys(projects, (list) =>
      db.query(
        sql`
      SELECT project, COUNT(*) AS tasks, SUM(failures > 0) AS failing FROM tasks
      WHERE project IN ${list} AND liveName IS NOT NULL GROUP BY project`,
        { project: column.text, tasks: column.total, failing: column.total },
      ),
    ),
    db.query(
      sql`SELECT project, COUNT(*) AS runs FROM ${runsBy(db, "state")} WHERE state = 'running' AND executor IS NOT NULL GROUP BY project`,
      { project: column.text, runs: column.total },
    ),
  ]);
