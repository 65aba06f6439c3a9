import { z } from "zod";
import { changesBetween } from "@/lib/core/access/audit";
import {
  DEFAULT_PROJECT,
  noSuchProject,
  ownerOf,
  type Project,
  projectName,
  queuesOf,
} from "@/lib/core/access/project";
import { distinct } from "@/lib/core/collections";
import { queueName } from "@/lib/core/input/fields";
import { Problem, problemAt } from "@/lib/core/input/problem";
import { msg } from "@/lib/core/text/message";
import type { Database, Session, Transaction } from "@/lib/db/database";
import { firstRunsWith } from "@/lib/engine/history/output-budget";
import { wait } from "@/lib/platform/clock";
import { audit } from "@/lib/store/audit";
import { lockInstance } from "@/lib/store/instance";
import { deleteProjectRows, hasProject, isQueueInUse, readQueueOwners, writeProject } from "@/lib/store/projects";
import {
  deleteHistory,
  deleteRetiredTasksOf,
  deleteRunAuditOf,
  hasTaskRows,
  lockEnded,
  oldestRunIdsOf,
} from "@/lib/store/retention";
import { inProject } from "@/lib/store/scope";
import { countTasks } from "@/lib/store/task-lists";
import { projectExists, projectsOf } from "@/lib/usecases/access";
import type { Context } from "@/lib/usecases/use-case";
import { defineUseCase, named, ref } from "@/lib/usecases/use-case";

const MOST_QUEUES = 100;
const RUNS_PER_BATCH = 200;

export const listProjects = defineUseCase({
  role: "viewer",
  about: "caller",
  async run({ db, actor }): Promise<Project[]> {
    const [projects, owners] = await Promise.all([projectsOf(db, actor), readQueueOwners(db)]);
    return projects.map(({ name, role }) => ({ name, queues: queuesOf(owners, name), role }));
  },
});

const projectRef = named("name", projectName());

const requestSchema = z.strictObject({
  queues: z.array(queueName()).max(MOST_QUEUES).overwrite(distinct).describe("Those that its tasks may use"),
});

/** A queue changes hands only while nothing uses it, so no run ever waits in another project's. */
async function requireFreeQueues(tx: Transaction, name: string, queues: string[]): Promise<string[]> {
  const owners = await readQueueOwners(tx);
  const before = queuesOf(owners, name);
  for (const queue of queues.filter((queue) => ownerOf(owners, queue) !== name)) {
    if (owners.has(queue) || (await isQueueInUse(tx, queue))) {
      throw problemAt(409, "queues", msg("queue_of_other_project", { queue, project: ownerOf(owners, queue) }));
    }
  }
  // What `default` gives up stays its own, as any queue that no project has.
  for (const queue of name === DEFAULT_PROJECT ? [] : before.filter((queue) => !queues.includes(queue))) {
    if (await isQueueInUse(tx, queue)) throw problemAt(409, "queues", msg("queue_still_used", { queue }));
  }
  return before;
}

const save = ({ db, actor }: Context, name: string, { queues }: { queues: string[] }, onlyNew = false) =>
  db.transaction(async (tx): Promise<Project> => {
    await lockInstance(tx);
    // These wait for the saves of tasks that have checked their queue.
    const existed = await hasProject(tx, name, "update");
    await hasProject(tx, DEFAULT_PROJECT, "update");
    if (existed && onlyNew) throw problemAt(409, "name", msg("project_name_taken", { name }));
    const changes = changesBetween({ queues: await requireFreeQueues(tx, name, queues) }, { queues });
    await writeProject(tx, name, queues);
    if (!existed || changes.length > 0) await audit(tx, actor, { action: "project.set", subject: name, changes });
    return { name, queues, role: "admin" };
  });

export const setProject = defineUseCase({
  role: "admin",
  about: "instance",
  input: [projectRef, requestSchema],
  run: save,
});

/** From a form for a new one, which must not overwrite another. */
export const createProject = defineUseCase({
  role: "admin",
  about: "instance",
  input: [projectRef, requestSchema],
  run: (context, name, request) => save(context, name, request, true),
});

async function requireEmpty(db: Session, name: string): Promise<void> {
  if (!(await projectExists(db, name))) throw noSuchProject(name);
  if (name === DEFAULT_PROJECT) throw new Problem(409, msg("default_project_stays"));
  const count = await countTasks(inProject(db, name), {});
  if (count > 0) throw new Problem(409, msg("project_has_tasks", { name, count }));
  for (const queue of queuesOf(await readQueueOwners(db), name)) {
    if (await isQueueInUse(db, queue)) throw new Problem(409, msg("project_has_runs", { name }));
  }
}

/** Gives false once there is none left. */
async function deleteSomeHistory(db: Database, name: string): Promise<boolean> {
  const runIds = await oldestRunIdsOf(db, name, RUNS_PER_BATCH);
  if (runIds.length === 0) return (await deleteRetiredTasksOf(db, name)) || deleteRunAuditOf(db, name);
  const batch = await firstRunsWith(db, runIds);
  await db.transaction(async (tx) => {
    const ended = await lockEnded(tx, batch);
    if (ended.length === 0) throw new Problem(409, msg("project_has_runs", { name }));
    await deleteHistory(tx, ended);
  });
  return true;
}

/**
 * Its history goes first, so that a later project of the same name finds none. That is done in slices, since one long
 * transaction would hold up other tasks. If it is interrupted, the project is still there to be deleted again.
 */
export const deleteProject = defineUseCase({
  role: "admin",
  about: "instance",
  input: [ref],
  async run({ db, actor }, name) {
    for (let isGone = false; !isGone; ) {
      await requireEmpty(db, name);
      const startedAt = db.clock.monotonic();
      if (await deleteSomeHistory(db, name)) {
        // It pauses as long as it wrote, so that others can.
        await wait(db.clock, db.clock.monotonic() - startedAt);
        continue;
      }
      isGone = await db.transaction(async (tx) => {
        await lockInstance(tx);
        if (!(await hasProject(tx, name, "update")) || (await hasTaskRows(tx, name))) return false;
        await deleteProjectRows(tx, name);
        await audit(tx, actor, { action: "project.delete", subject: name });
        return true;
      });
    }
  },
});
