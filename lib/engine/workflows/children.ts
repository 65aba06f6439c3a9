// Makes the runs of a step.

import { LOWEST_PRIORITY } from "@/lib/core/input/fields";
import { isObject } from "@/lib/core/input/is-object";
import { jsonLimitBreach } from "@/lib/core/input/json-limits";
import { invalidField } from "@/lib/core/input/problem";
import { checkPayload } from "@/lib/core/parameters/check";
import { hasParameters } from "@/lib/core/parameters/parameter";
import { levelOf, runKindOf } from "@/lib/core/runs/needs";
import type { Scope } from "@/lib/core/templates/fill";
import { asText, fillJson } from "@/lib/core/templates/fill";
import { LocalizableError, tryOrCause } from "@/lib/core/text/error";
import type { Localizable } from "@/lib/core/text/message";
import { msg } from "@/lib/core/text/message";
import { clip } from "@/lib/core/text/words";
import { isParent, stepsOf } from "@/lib/core/workflows/plan";
import type { Step } from "@/lib/core/workflows/step";
import { queuedRun } from "@/lib/engine/runs/new-run";
import { newId } from "@/lib/platform/ids";
import { parentsByIds } from "@/lib/store/run-trees";
import type { StepRow } from "@/lib/store/steps";
import type { TableRow } from "@/lib/store/tables";
import { earlierSteps, takeOver } from "./first-steps";
import { itemsOf } from "./items";
import type { Parent, Progress } from "./progress";
import type { StepWork } from "./step-work";

/** Past this many, a step's items let other runs of their priority go first, so that a long list delays no other task. */
const ITEMS_AT_OWN_PRIORITY = 100;

type Place = { index: number; item?: unknown; target?: string; shardCount?: number };

/** As JSON text. Throws, with the cause, for one that a template, a limit or the called task's parameters rule out. */
function payloadOf(step: Step, { callee }: StepWork, scope: Scope): string | null {
  const isGiven = step.payload !== undefined;
  let payload = isGiven ? fillJson(step.payload, scope) : step.forEach === undefined ? scope.payload : scope.item;
  if (callee && hasParameters(callee.definition)) {
    const { parameters } = callee.definition;
    if (!isGiven && isObject(payload))
      payload = Object.fromEntries(
        Object.entries(payload).filter(([key]) => parameters.some(({ name }) => name === key)),
      );
    payload = checkPayload(parameters, payload);
  }
  const breach = jsonLimitBreach(payload);
  if (breach) throw invalidField("payload", breach);
  return payload == null ? null : JSON.stringify(payload);
}

function childRow({ tasks, tx }: Progress, { run }: Parent, step: Step, work: StepWork, place: Place) {
  const { callee, definition, queue } = work;
  const now = tx.now();
  const { index, item, target = null, shardCount = null } = place;
  const task = callee ?? tasks.of(run);
  const priority = callee ? definition.priority : run.priority;
  const yields = index >= ITEMS_AT_OWN_PRIORITY && priority < LOWEST_PRIORITY;
  const below = { parentId: run.id, shardCount };
  return {
    ...queuedRun(task, { id: newId(now), triggeredBy: "workflow", scheduledFor: run.scheduledFor, runAt: now }, now),
    ...{ ...below, step: step.name, itemIndex: index, item: item === undefined ? null : JSON.stringify(item), target },
    ...{ queue, slotKind: runKindOf(definition), level: levelOf(definition, below), queuedBy: run.queuedBy },
    ...{ priority: priority + Number(yields), ownPriority: yields, ignoreWindows: run.ignoreWindows },
    ...(callee
      ? { taskKey: callee.id, isPart: false, pinnedVersion: null, actionType: null }
      : { taskKey: null, isPart: true, pinnedVersion: run.pinnedVersion, actionType: definition.action.type }),
    ...{ reason: null, finishedAt: null },
  };
}

export type ChildRow = Omit<
  ReturnType<typeof childRow>,
  "state" | "stage" | "reason" | "finishedAt" | "pinnedVersion"
> &
  Pick<TableRow<"runs">, "state" | "stage" | "reason" | "finishedAt" | "pinnedVersion">;

/** A called workflow that had not succeeded goes on from where it stopped, as its caller does. */
async function add(progress: Progress, { callee }: StepWork, row: ChildRow, earlierId?: string | null) {
  const isResumed = callee && isParent(callee.definition) && earlierId;
  const [earlier] = isResumed ? await parentsByIds(progress.tx, [earlierId]) : [];
  if (callee && earlier?.taskId === callee.id && earlier.slotKind === "parent") {
    await takeOver(progress.tx, callee, row.id, earlier);
    row.pinnedVersion = callee.version;
    progress.spend(stepsOf(callee.definition).length);
  }
  progress.newRuns.push(row);
  progress.spend(1, (row.payload?.length ?? 0) + (row.item?.length ?? 0));
}

/** For a step with no items. Throws, with the cause, if it cannot be made. */
export async function makeRun(progress: Progress, parent: Parent, row: StepRow, step: Step, work: StepWork) {
  const payload = payloadOf(step, work, await progress.scope(parent, step.payload));
  const child = { ...childRow(progress, parent, step, work, { index: 0 }), payload };
  const earlier = work.callee && (await earlierSteps(progress.tx, row)).find(({ childId }) => childId);
  await add(progress, work, child, earlier?.childId);
  progress.change(row, { childId: child.id, made: 1 });
}

/** How many more of a step's items may have a run now. */
export const itemsDue = ({ total, made, ended }: StepRow, { maxConcurrent }: Step): number =>
  Math.min((total ?? 0) - made, (maxConcurrent ?? Infinity) - (made - ended));

export const itemFailure = (step: Step, index: number, item: string | null, error: Localizable): Localizable =>
  msg("item_failed", {
    kind: step.fanOut === "executors" ? "executor" : step.fanOut ? "shard" : "item",
    item: clip(step.fanOut ? asText(JSON.parse(item ?? "null")) : (item ?? ""), 200),
    index,
    error,
  });

/** Makes the runs of as many items as the step's limit and the transaction have room for. */
export async function makeItemRuns(progress: Progress, parent: Parent, row: StepRow, step: Step, work: StepWork) {
  const { values, targets, todo, kept, unfinishedAt } = await itemsOf(progress.tx, row);
  const scope = await progress.scope(parent, step.payload);
  while (itemsDue(row, step) > 0 && progress.room > 0) {
    const index = todo[row.made - kept.length];
    if (index === undefined) throw new LocalizableError(msg("task_unreadable"));
    const place = { index, item: values[index], target: targets?.[index], shardCount: step.fanOut && values.length };
    progress.change(row, { made: row.made + 1 });
    const payload = tryOrCause(() => payloadOf(step, work, { ...scope, item: place.item, index }));
    if (!("cause" in payload)) {
      await add(
        progress,
        work,
        { ...childRow(progress, parent, step, work, place), payload: payload.value },
        unfinishedAt.get(index),
      );
      continue;
    }
    // It gets a run all the same, so that it is listed. That is the workflow's own, since the called task has not failed.
    const own = { definition: parent.plan.task, queue: parent.run.queue };
    const child = { ...childRow(progress, parent, step, own, place), slotKind: "worker" as const, payload: null };
    await add(progress, own, {
      ...child,
      state: "failed",
      stage: null,
      reason: payload.cause,
      finishedAt: child.createdAt,
    });
    const reason = row.reason ?? itemFailure(step, index, child.item, payload.cause);
    progress.change(row, { ended: row.ended + 1, failed: row.failed + 1, reason });
  }
}
