import { targetOf } from "@/lib/core/action";
import { invalidField, Problem } from "@/lib/core/problem";
import { NEVER_FIRES } from "@/lib/core/schedule/preview";
import { foldCase, type TaskDefinition } from "@/lib/core/task";
import { insertRows, updateRows } from "@/lib/db/batch";
import type { Session } from "@/lib/db/database";
import { isDuplicateKey } from "@/lib/db/errors";
import { batches } from "@/lib/db/sql";
import { cursorColumns, scheduleOfTask } from "@/lib/queue/plan";
import { type Revision, revise } from "@/lib/queue/revise";
import { newId } from "@/lib/queue/rows";

const SEARCHED_CHARACTERS = 2000;

/** Line ends part the tags, since a tag cannot hold one. */
export const tagList = (tags: string[]): string => `\n${tags.map(foldCase).join("\n")}\n`;

function columnsOf(definition: TaskDefinition, seed: string, cursorAt: number | null, now: number) {
  const { name, action, remark, tags } = definition;
  const searched = [name, targetOf(action), remark, tags.join("\n")].map((text) => text.slice(0, SEARCHED_CHARACTERS));
  return {
    name,
    liveName: foldCase(name),
    definition: JSON.stringify(definition),
    ...cursorColumns({ definition, seed }, cursorAt),
    planError: null,
    type: action.type,
    enabled: definition.enabled,
    activeQueue: definition.enabled ? definition.queue : null,
    tagList: tagList(tags),
    searchText: foldCase(searched.join("\n")).toWellFormed(),
    updatedAt: now,
  };
}

const firstOccurrence = (definition: TaskDefinition, seed: string, now: number) =>
  definition.enabled ? (scheduleOfTask({ definition, seed, anchorAt: now })?.next(now) ?? null) : null;

export function refuseIdleSchedule(definition: TaskDefinition, seed: string, now: number): void {
  if (definition.enabled && definition.cron !== null && firstOccurrence(definition, seed, now) === null) {
    throw invalidField("cron", NEVER_FIRES);
  }
}

/** The unique key decides, so that two requests for one name cannot both succeed. */
export async function unlessNameTaken<Result>(name: () => string, save: Promise<Result>): Promise<Result> {
  try {
    return await save;
  } catch (error) {
    if (!isDuplicateKey(error)) throw error;
    const message = `A task named "${name()}" already exists.`;
    throw new Problem(409, message, [{ path: "name", message }]);
  }
}

/** Gives the new ids. */
export async function insertTasks(
  tx: Session,
  definitions: TaskDefinition[],
  source: string | null,
): Promise<string[]> {
  const now = tx.now();
  const ids: string[] = [];
  for (const some of batches(definitions)) {
    const rows = some.map((definition) => ({
      id: newId(now),
      version: 1,
      source,
      seed: definition.name,
      anchorAt: now,
      createdAt: now,
      ...columnsOf(definition, definition.name, firstOccurrence(definition, definition.name, now), now),
    }));
    await insertRows(tx, "tasks", rows);
    ids.push(...rows.map(({ id }) => id));
  }
  return ids;
}

/** Gives locked tasks a new version. */
export async function updateTasks(tx: Session, revisions: Revision[]): Promise<void> {
  for (const some of batches(revisions)) {
    const now = tx.now();
    const revised = await revise(tx, some, now);
    await updateRows(
      tx,
      "tasks",
      revised.map(({ id, version, anchorAt, definition, seed, cursorAt }) => ({
        id,
        version,
        anchorAt,
        ...columnsOf(definition, seed, cursorAt, now),
      })),
    );
  }
}
