// The schema's columns, narrowed to the values that Belfry puts in them.

import { z } from "zod";
import { type actorSchema, auditEntrySchema } from "@/lib/core/access/audit";
import { ACTOR_KINDS } from "@/lib/core/access/roles";
import { CHANNEL_KINDS } from "@/lib/core/alerts/channel";
import { ALERT_EVENTS, DELIVERY_STATES } from "@/lib/core/alerts/delivery";
import { RUN_KINDS } from "@/lib/core/runs/needs";
import { ATTEMPT_ENDS, RUN_STATES, STEP_STATES, TRIGGERS } from "@/lib/core/runs/run";
import { STAGES } from "@/lib/core/runs/transition";
import { TASK_TYPES } from "@/lib/core/tasks/task";
import type { Column, RowOf } from "@/lib/db/columns";
import { column } from "@/lib/db/columns";
import { COLUMNS, type RequiredColumns } from "@/lib/db/generated/tables";

const { member, json, orNull } = column;
const message = orNull(column.message);
const words = z.array(z.string());

export const POOL_LIST = json(words);

export const PROJECTS = {
  ...COLUMNS.projects,
  defaultRecipients: orNull(json(z.object({ emails: words, channels: words }))),
};

const actor: Column<z.output<typeof actorSchema>> = {
  read(stored) {
    const [kind, ...name] = column.text.read(stored).split(" ");
    return { kind: member(ACTOR_KINDS).read(kind), name: name.join(" ") };
  },
  write: ({ kind, name }) => `${kind} ${name}`,
};

export const TASKS = { ...COLUMNS.tasks, type: member(TASK_TYPES), planError: message };

export const RUNS = {
  ...COLUMNS.runs,
  ...{
    state: member(RUN_STATES),
    triggeredBy: member(TRIGGERS),
    stage: orNull(member(STAGES)),
    slotKind: member(RUN_KINDS),
  },
  ...{ reason: message, stopReason: message, queuedBy: orNull(actor), pools: orNull(POOL_LIST) },
};

export const STEPS = { ...COLUMNS.steps, state: member(STEP_STATES), reason: message, decidedBy: orNull(actor) };

export const ATTEMPTS = {
  ...COLUMNS.attempts,
  ...{ state: member(ATTEMPT_ENDS), lateOutcome: orNull(member(ATTEMPT_ENDS)) },
  ...{ error: message, matchedKeywords: orNull(json(words)) },
};

export const DELIVERIES = {
  ...COLUMNS.deliveries,
  ...{ kind: member(CHANNEL_KINDS), event: member(ALERT_EVENTS), state: member(DELIVERY_STATES), lastError: message },
};

export const CHANNELS = {
  ...COLUMNS.channels,
  kind: member(CHANNEL_KINDS),
  target: json(z.object({ emails: words, host: z.string().nullable(), signed: z.boolean() })),
  lastError: message,
};

export const START_MARKS = { ...COLUMNS.start_marks, runs: json(z.array(z.tuple([z.string(), z.string()]))) };

const entry = auditEntrySchema.shape;
export const AUDIT = {
  ...COLUMNS.audit,
  actorKind: member(entry.actor.shape.kind.options),
  action: member(entry.action.options),
  detail: orNull(json(auditEntrySchema.pick({ runId: true, count: true, changes: true }).partial())),
};

export const TABLES = {
  ...COLUMNS,
  tasks: TASKS,
  runs: RUNS,
  steps: STEPS,
  attempts: ATTEMPTS,
  deliveries: DELIVERIES,
  channels: CHANNELS,
  start_marks: START_MARKS,
  hook_deliveries: { ...COLUMNS.hook_deliveries, reason: column.message },
  audit: { ...AUDIT, detail: COLUMNS.audit.detail },
};

export type Table = keyof typeof TABLES;
export type TableRow<T extends Table> = RowOf<(typeof TABLES)[T]>;
export type NewRow<T extends Table> = Partial<TableRow<T>> & Pick<TableRow<T>, RequiredColumns[T] & keyof TableRow<T>>;
export type RowChange<T extends Table> = Partial<TableRow<T>> & { id: string };
