import { z } from "zod";
import { changeSchema } from "@/lib/core/access/audit";
import type { QueueOwners } from "@/lib/core/access/project";
import { usualQueue } from "@/lib/core/access/project";
import type { Actor } from "@/lib/core/access/roles";
import { idsOf } from "@/lib/core/collections";
import { boundedList, line } from "@/lib/core/input/fields";
import { isObject } from "@/lib/core/input/is-object";
import { checkEach, invalidField, parse, problemAt } from "@/lib/core/input/problem";
import { LIMITS } from "@/lib/core/limits";
import { RULE_ENTRIES, RULE_LISTS } from "@/lib/core/rules/rule";
import { foldCase, parseTask, type TaskDefinition, taskSchema } from "@/lib/core/tasks/task";
import { msg } from "@/lib/core/text/message";
import { poolsNamedBy } from "@/lib/core/workflows/plan";
import type { Transaction } from "@/lib/db/database";
import { requireCalls } from "@/lib/engine/tasks/calls";
import { type LockedTask, readTasks } from "@/lib/engine/tasks/lock";
import { namesRules, readNamedRules, requireNamedRules } from "@/lib/engine/tasks/named-rules";
import {
  deleteTasks,
  deletionOf,
  type Edit,
  editOf,
  insertTasks,
  isSame,
  type NewTask,
  newTask,
  refuseForeignQueues,
  refuseIdleSchedule,
  requireQueues,
  updateTasks,
} from "@/lib/engine/tasks/save";
import { readChannels } from "@/lib/store/channels";
import { lockInstance } from "@/lib/store/instance";
import { hasProject, readQueueOwners } from "@/lib/store/projects";
import { projectOf } from "@/lib/store/scope";
import { tasksNamed, tasksOfSource } from "@/lib/store/task-lists";
import { adoptTasks } from "@/lib/store/tasks";
import { refuseUnknownChannels, requireChannels } from "@/lib/usecases/alerts/channels";
import {
  afterRules,
  appliedRuleSchema,
  compareRules,
  describeRules,
  ruleListsSchema,
} from "@/lib/usecases/rules/apply";
import { refuseRulesInUse, reviseCalendarTasks, saveRules } from "@/lib/usecases/rules/change";
import type { Context } from "@/lib/usecases/use-case";
import { defineUseCase, documentedAs } from "@/lib/usecases/use-case";
import { applyWarnings } from "./apply-warnings";
import { lockEdited, Outdated, requireAsRead, untilCurrent } from "./optimistic";

const applySchema = z.strictObject({
  tasks: boundedList(LIMITS.tasksPerApply).optional(),
  ...ruleListsSchema.shape,
  source: line(LIMITS.nameLength).default("default"),
  dryRun: z.boolean().default(false),
  prune: z
    .boolean()
    .default(false)
    .describe("Delete what this source has that is not in its list. A list that is left out prunes nothing"),
  diff: z.boolean().default(false).describe("Also give what changes in each updated task"),
});

const names = z.array(z.string());
export const appliedSchema = z.object({
  created: names,
  updated: names,
  unchanged: names,
  deleted: names,
  changes: z.array(z.object({ name: z.string(), changes: z.array(changeSchema) })).optional(),
  rules: z.array(appliedRuleSchema).optional().describe("Calendars, windows and pools. Left out if there are none"),
  warnings: z
    .array(z.object({ name: z.string(), message: z.string() }))
    .optional()
    .describe("What may keep a task from doing what was meant. Left out if there is nothing"),
});
export type Applied = z.output<typeof appliedSchema>;

type Wanted = { key: string; definition: TaskDefinition; keepsEnabled: boolean };
function parseWanted(tasks: unknown[], timezone: string, owners: QueueOwners, project: string): Wanted[] {
  const keys = new Set<string>();
  return checkEach("tasks", tasks, (input) => {
    const definition = parseTask(input, timezone, usualQueue(owners, project));
    refuseForeignQueues(owners, project, definition);
    const key = foldCase(definition.name);
    if (keys.has(key)) throw invalidField("name", msg("name_twice", { name: definition.name }));
    keys.add(key);
    return { key, definition, keepsEnabled: isObject(input) && input.enabled === undefined };
  });
}

type Options = z.output<typeof applySchema> & { force: boolean };

/** Computes the changes of an apply. It takes no lock. */
async function compare(context: Context, wanted: Wanted[], options: Options) {
  const [{ db }, { source, prune }] = [context, options];
  const rows = [
    ...(await tasksNamed(
      db,
      wanted.map(({ key }) => key),
    )),
    ...(prune && options.tasks ? await tasksOfSource(db, source) : []),
  ];
  const existing = new Map(rows.map((row) => [row.liveName, row]));
  const tasks = await readTasks(db, idsOf(rows));
  if ([...existing.values()].some(({ id, version }) => tasks.get(id)?.version !== version)) throw new Outdated();
  const channels = await readChannels(
    db,
    wanted.flatMap(({ definition }) => definition.notify.channels),
  );
  for (const [index, { key, definition }] of wanted.entries()) {
    const owner = existing.get(key)?.source ?? source;
    if (owner === source) continue;
    throw problemAt(409, `tasks.${index}.name`, msg("task_of_other_source", { name: definition.name, source: owner }));
  }

  const rules = await compareRules(context, options, options);
  const named = afterRules(
    await readNamedRules(
      db,
      wanted.map(({ definition }) => definition),
    ),
    rules,
  );

  const now = db.now();
  const created: NewTask[] = [];
  const edits: Edit[] = [];
  const unchanged: LockedTask[] = [];
  const adopted: string[] = [];
  checkEach("tasks", wanted, ({ key, definition: given, keepsEnabled }) => {
    const row = existing.get(key);
    const task = row && tasks.get(row.id);
    const definition = task && keepsEnabled ? { ...given, enabled: task.definition.enabled } : given;
    existing.delete(key);
    if (row?.source === null) adopted.push(row.id);
    const workingDays = requireNamedRules(named, definition);
    if (task && isSame(task.definition, definition)) return unchanged.push(task);
    refuseUnknownChannels(channels, definition.notify.channels);
    if (task) return edits.push(refuseIdleSchedule(editOf(task, definition, now, workingDays), true));
    return created.push(refuseIdleSchedule(newTask(definition, now, workingDays), true));
  });
  const deletions = [...existing.values()].map(({ id }) => deletionOf(tasks.of({ taskId: id }), now));
  const places = new Map(wanted.map(({ key }, index) => [key, `tasks.${index}.`]));
  const pathOf = ({ name }: TaskDefinition) => places.get(foldCase(name)) ?? "";
  await requireCalls(db, [...created, ...edits], deletions, { lock: false, pathOf });
  const replacedIds = new Set([...edits, ...deletions].map(({ task }) => task.id));
  await refuseRulesInUse(db, rules.deletions, replacedIds);
  return { created, edits, unchanged, adopted, deletions, rules, replacedIds };
}

/** Throws `Outdated` if a calendar or a pool that these tasks name is no longer as it was read. */
async function requireRulesAsRead(tx: Transaction, saved: (NewTask | Edit)[]): Promise<void> {
  const naming = saved.filter(({ definition }) => namesRules(definition));
  if (naming.length === 0) return;
  await hasProject(tx, projectOf(tx), "share");
  const { calendars, pools } = await readNamedRules(
    tx,
    naming.map(({ definition }) => definition),
  );
  const isCurrent = ({ definition, workingDays }: NewTask | Edit) =>
    calendars.get(definition.calendar?.name ?? "")?.version === workingDays?.version &&
    poolsNamedBy(definition).every(([, name]) => pools.has(name));
  if (!naming.every(isCurrent)) throw new Outdated();
}

type Difference = Awaited<ReturnType<typeof compare>>;

const hasRuleChanges = ({ rules }: Difference) => rules.edits.length + rules.deletions.length > 0;

async function save(tx: Transaction, actor: Actor, difference: Difference, { source, force }: Options): Promise<void> {
  const { created, edits, unchanged, adopted, deletions } = difference;
  // Two applies take turns, or each could count on what the other is changing.
  await lockInstance(tx);
  await requireAsRead(tx, unchanged);
  const locked = await lockEdited(tx, [...deletions, ...edits]);
  if ((await adoptTasks(tx, adopted, source)) < adopted.length) throw new Outdated();
  await requireCalls(tx, [...created, ...edits], deletions);
  if (hasRuleChanges(difference)) await hasProject(tx, projectOf(tx), "update");
  await requireQueues(tx, [...created, ...edits]);
  await requireChannels(
    tx,
    [...created, ...edits].flatMap(({ definition }) => definition.notify.channels),
  );
  await saveRules(tx, actor, difference.rules, difference.replacedIds);
  await requireRulesAsRead(tx, [...created, ...edits]);
  await deleteTasks(tx, actor, locked.slice(0, deletions.length), force);
  await updateTasks(tx, actor, locked.slice(deletions.length));
  await insertTasks(tx, actor, created, source);
}

const namesOf = (tasks: { definition: TaskDefinition }[]) => tasks.map(({ definition }) => definition.name);

/** Creates or replaces tasks by name, all or nothing. A task that was made by hand joins the source that names it. */
async function apply(context: Context, request: z.output<typeof applySchema>, force = false): Promise<Applied> {
  const { db, settings, actor, wake } = context;

  const options = { ...request, force };
  if (!Object.values(RULE_LISTS).some((list) => request[list]))
    parse(z.object({ tasks: z.array(z.unknown()) }), request);
  const wanted = parseWanted(request.tasks ?? [], settings.timezone, await readQueueOwners(db), context.project);
  const { created, edits, unchanged, deletions, warnings, rules } = await untilCurrent(async () => {
    const difference = await compare(context, wanted, options);
    const kept = difference.unchanged.map(({ definition }) => ({ definition }));
    const warnings = await applyWarnings(context, [...difference.created, ...difference.edits, ...kept]);
    const changesAnything =
      difference.unchanged.length < wanted.length ||
      difference.adopted.length + difference.deletions.length > 0 ||
      hasRuleChanges(difference);
    if (changesAnything && !options.dryRun) {
      await db.transaction((tx) => save(tx, actor, difference, options));
    }
    return { ...difference, warnings };
  });
  if (!options.dryRun && rules.edits.some(({ kind }) => kind === "calendar")) await reviseCalendarTasks(db);
  wake("rules");
  const described = await describeRules(
    context,
    rules,
    wanted.map(({ definition }) => definition),
    options.diff,
  );
  return {
    created: namesOf(created),
    updated: namesOf(edits),
    unchanged: namesOf(unchanged),
    deleted: namesOf(deletions),
    changes: options.diff ? edits.map(({ definition, changes }) => ({ name: definition.name, changes })) : undefined,
    rules: described.length > 0 ? described : undefined,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}

export const applyTasks = defineUseCase({
  role: "viewer",
  roleFor: ({ dryRun }) => (dryRun ? "viewer" : "editor"),
  input: [
    documentedAs(
      applySchema.extend({ tasks: z.array(taskSchema).max(LIMITS.tasksPerApply).optional(), ...RULE_ENTRIES }),
      applySchema,
    ),
  ],
  run: apply,
});

/** The same, where a task that is pruned has its running work cancelled. */
export const forceApply = defineUseCase({
  role: "editor",
  input: [applySchema],
  run: (context, request) => apply(context, request, true),
});
