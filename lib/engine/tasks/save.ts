import { isDeepStrictEqual } from "node:util";
import { type Change, changesBetween } from "@/lib/core/access/audit";
import type { QueueOwners } from "@/lib/core/access/project";
import { DEFAULT_PROJECT, noSuchProject, ownerOf, queuesOf } from "@/lib/core/access/project";
import type { Actor } from "@/lib/core/access/roles";
import { batches, distinct } from "@/lib/core/collections";
import { invalidField, Problem, problemAt } from "@/lib/core/input/problem";
import { SECOND } from "@/lib/core/limits";
import { hasEnd, whyIdle } from "@/lib/core/schedule/timing";
import type { WorkingDays } from "@/lib/core/schedule/working-days";
import { checkTask } from "@/lib/core/tasks/check";
import { searchTextOf, tagList } from "@/lib/core/tasks/search";
import { foldCase, type TaskDefinition } from "@/lib/core/tasks/task";
import { msg } from "@/lib/core/text/message";
import { calleesOf, queuesNamedBy } from "@/lib/core/workflows/plan";
import type { Session, Transaction } from "@/lib/db/database";
import { isDuplicateKey } from "@/lib/db/errors";
import { cursorColumns } from "@/lib/engine/planning/plan";
import { newId } from "@/lib/platform/ids";
import { audit, encodeDetail } from "@/lib/store/audit";
import { insertRows, updateRows } from "@/lib/store/batch";
import { runningRunsOf } from "@/lib/store/live-runs";
import { hasProject, readQueueOwners } from "@/lib/store/projects";
import { projectOf } from "@/lib/store/scope";
import type { TableRow } from "@/lib/store/tables";
import { keepVersions } from "@/lib/store/task-versions";
import { clearPauses } from "@/lib/store/tasks";
import type { LockedTask } from "./lock";
import { LockedTasks } from "./lock";
import { changesSchedule, changesTiming, firstAfter, type Revision, revise, type Start, startOf } from "./revise";

function columnsOf(definition: TaskDefinition) {
  const { name, action, tags, notify } = definition;
  const calls = distinct(calleesOf(definition).map(foldCase));
  const needsExecutor =
    action.type === "workflow" ? action.steps.some((step) => step.action && !step.queue) : action.type !== "heartbeat";
  const threshold = (event: "slow" | "waiting", seconds = 0) => (notify.when.includes(event) ? seconds * SECOND : null);
  return {
    name,
    liveName: foldCase(name),
    definition: JSON.stringify(definition),
    planError: null,
    type: action.type,
    enabled: definition.enabled,
    activeQueue: definition.enabled && needsExecutor ? definition.queue : null,
    calls: calls.length > 0 ? JSON.stringify(calls) : null,
    tagList: tagList(tags),
    searchText: searchTextOf(definition),
    slowMs: threshold("slow", notify.slowSeconds),
    waitMs: threshold("waiting", notify.waitingSeconds),
  };
}

/** Whether two definitions say the same, as they would be stored. */
export const isSame = (a: TaskDefinition, b: TaskDefinition): boolean =>
  isDeepStrictEqual(a, JSON.parse(JSON.stringify(b)));

/** A task to be made, or an edit, with all that can be worked out before the transaction. */
export type NewTask = Omit<Revision, "task"> & { start: Start; columns: ReturnType<typeof columnsOf> };
export type Edit = Revision & { start: Start; columns: Partial<TableRow<"tasks">> } & ReturnType<typeof recordOf>;

const recordOf = (changes: Change[]) => ({ changes, detail: encodeDetail({ changes }) });

export function newTask(definition: TaskDefinition, now: number, workingDays: WorkingDays | null = null): NewTask {
  checkTask(definition);
  const start = startOf({ definition, seed: definition.name, workingDays }, now, now);
  return { definition, workingDays, start, columns: columnsOf(definition) };
}

export function editOf(
  task: LockedTask,
  definition: TaskDefinition,
  now: number,
  workingDays = task.workingDays,
): Edit {
  checkTask(definition, task.definition);
  const anchorAt = definition.cron === task.definition.cron ? task.anchorAt : now;
  const revision = { task, definition, workingDays };
  // Other edits leave the cursor as it is, and so work on a schedule that cannot be read.
  const start = changesTiming(revision)
    ? startOf({ ...revision, seed: task.seed }, anchorAt, now)
    : { anchorAt, first: null };
  return {
    ...revision,
    start,
    columns: columnsOf(definition),
    ...recordOf(changesBetween(task.definition, definition)),
  };
}

/**
 * A schedule that never fires is refused where it is typed. One that is spent can still be edited in other ways, or be
 * ended by `endsAt`. With `mayBeSpent` it is taken as it is, since a task file outlives its one-offs.
 */
export function refuseIdleSchedule<Kind extends NewTask | Edit>(change: Kind, mayBeSpent = false): Kind {
  const { definition, start } = change;
  const edit: Edit | undefined = "task" in change ? change : undefined;
  if (!definition.enabled || definition.cron === null || start.first !== null) return change;
  if (edit && !changesSchedule(edit)) return change;
  if (hasEnd(definition) && (mayBeSpent || edit?.task.definition.cron === definition.cron)) return change;
  const path = definition.endsAt ? "endsAt" : definition.calendar && !hasEnd(definition) ? "calendar.name" : "cron";
  throw invalidField(path, hasEnd(definition) ? msg("ends_too_soon") : whyIdle(definition));
}

/** The unique key decides, so that two requests for one name cannot both succeed. */
export async function unlessNameTaken<Result>(name: () => string, save: Promise<Result>): Promise<Result> {
  try {
    return await save;
  } catch (error) {
    if (!isDuplicateKey(error)) throw error;
    throw problemAt(409, "name", msg("task_name_taken", { name: name() }));
  }
}

export function refuseForeignQueues(owners: QueueOwners, project: string, task: TaskDefinition): void {
  for (const [path, queue] of queuesNamedBy(task)) refuseForeignQueue(owners, project, queue, path);
}

export function refuseForeignQueue(owners: QueueOwners, project: string, queue: string, path = "queue"): void {
  if (ownerOf(owners, queue) === project) return;
  const queues = project === DEFAULT_PROJECT ? "" : queuesOf(owners, project).join(", ");
  if (queues) throw invalidField(path, msg("queue_not_among", { queue, queues }));
  throw invalidField(path, msg(project === DEFAULT_PROJECT ? "queue_taken" : "project_has_no_queues", { queue }));
}

/** For the transaction that puts tasks into queues. The project, and its claim to those, last until that ends. */
export async function requireQueues(tx: Session, changes: (NewTask | Edit)[]): Promise<void> {
  const tasks = changes.filter(
    (one) =>
      !("task" in one) ||
      one.task.isUnreadable ||
      !isDeepStrictEqual(queuesNamedBy(one.task.definition), queuesNamedBy(one.definition)),
  );
  if (tasks.length === 0) return;
  const project = projectOf(tx);
  if (!(await hasProject(tx, project, "share"))) throw noSuchProject(project);
  const owners = await readQueueOwners(tx);
  for (const { definition } of tasks) refuseForeignQueues(owners, project, definition);
}

/** Gives the new ids. */
export async function insertTasks(
  tx: Session,
  actor: Actor,
  tasks: NewTask[],
  source: string | null,
): Promise<string[]> {
  const ids: string[] = [];
  for (const some of batches(tasks)) {
    const now = tx.now();
    const rows = some.map(({ definition, workingDays, start, columns }) => {
      const seed = definition.name;
      const row = {
        id: newId(now),
        project: projectOf(tx),
        version: 1,
        source,
        seed,
        anchorAt: start.anchorAt,
        calendarVersion: workingDays?.version ?? null,
        createdAt: now,
        updatedAt: now,
      };
      const task = { definition, seed, workingDays };
      return Object.assign(row, columns, cursorColumns(task, firstAfter(start, task, now)));
    });
    await insertRows(tx, "tasks", rows);
    await keepVersions(
      tx,
      some.map(({ definition }, at) => ({ id: rows[at]?.id ?? "", version: 1, definition })),
    );
    await audit(
      tx,
      actor,
      rows.map(({ id, name }) => ({ action: "task.create", subject: name, taskId: id, version: 1 })),
    );
    ids.push(...rows.map(({ id }) => id));
  }
  return ids;
}

/** Gives locked tasks a new version. A task that Belfry had disabled starts its count of failures afresh when enabled. */
export async function updateTasks(
  tx: Transaction,
  actor: Actor,
  edits: Edit[],
  action: "task.update" | "task.delete" = "task.update",
): Promise<void> {
  for (const some of batches(edits)) {
    const now = tx.now();
    const revised = await revise(tx, some, now, action === "task.delete");
    await updateRows(
      tx,
      "tasks",
      some.map(({ task: { id }, columns }) => {
        const task = revised.of({ taskId: id });
        const { version, anchorAt, calendarVersion } = task;
        const row = { id, version, anchorAt, calendarVersion, updatedAt: now };
        return Object.assign(row, columns, cursorColumns(task, task.cursorAt));
      }),
    );
    if (action === "task.update") await keepVersions(tx, [...revised.values()]);
    const enabled = some.filter(({ task, definition }) => definition.enabled && !task.definition.enabled);
    await clearPauses(
      tx,
      enabled.map(({ task }) => task.id),
    );
    await audit(
      tx,
      actor,
      some.map(({ task, definition, detail }) => ({
        action,
        project: task.project,
        subject: definition.name,
        taskId: task.id,
        version: task.version + 1,
        detail,
      })),
    );
  }
}

const RETIRED = { liveName: null, source: null, activeQueue: null, slowMs: null, waitMs: null, planError: null };

export function deletionOf(task: LockedTask, now: number): Edit {
  const definition = { ...task.definition, cron: null };
  return {
    ...{ task, definition, workingDays: null, start: { anchorAt: now, first: null } },
    columns: { ...RETIRED, definition: JSON.stringify(definition) },
    ...recordOf(changesBetween(task.definition, { name: task.definition.name })),
  };
}

/** Retires locked tasks and cancels their runs. The rows stay, for the sake of their history. */
export async function deleteTasks(tx: Transaction, actor: Actor, deletions: Edit[], force: boolean): Promise<void> {
  const tasks = new LockedTasks(deletions.map(({ task }) => task));
  const [running] = force ? [] : await runningRunsOf(tx, [...tasks.keys()]);
  if (running) throw new Problem(409, msg("task_running", { name: tasks.of(running).definition.name }));
  await updateTasks(tx, actor, deletions, "task.delete");
}
