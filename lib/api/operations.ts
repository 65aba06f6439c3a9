// Every operation of the REST API, with the schemas that its use case really checks.
import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { deliverySchema, runSchema } from "@/lib/core/run";
import { previewRequestSchema, previewSchema } from "@/lib/core/schedule/schema";
import { backfillSchema, batchSchema, harvestSchema, submissionSchema } from "@/lib/core/submission";
import { taskReplyFields, taskSchema } from "@/lib/core/task";
import { instancePatchSchema, statusSchema } from "@/lib/instance/status";
import { outputQuerySchema } from "@/lib/runs/get";
import { runQuerySchema } from "@/lib/runs/list";
import { appliedSchema, applySchema } from "@/lib/tasks/apply";
import { deleteQuerySchema } from "@/lib/tasks/delete";
import { taskQuerySchema } from "@/lib/tasks/list";

export type Operation = {
  /** The method and the path. */
  route: string;
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** By status. null: no body. */
  replies: Record<number, z.ZodType | "text" | null>;
  open?: boolean;
};

const task = taskSchema.required({ timezone: true }).extend(taskReplyFields);
const items = (item: z.ZodType) => z.object({ items: z.array(item) });
const page = (item: z.ZodType) => items(item).extend({ nextCursor: z.string().nullable() });
const health = z.looseObject({ status: z.literal("ok") });

export const OPERATIONS: Record<string, Operation> = {
  health: {
    route: "GET /api/health",
    summary: "200 when the database answers and a scheduler is alive; else 503 and the cause",
    replies: { 200: health },
    open: true,
  },
  live: {
    route: "GET /api/health/live",
    summary: "200 while the web process serves",
    replies: { 200: health },
    open: true,
  },
  openapi: { route: "GET /api/v1/openapi.json", summary: "This document", replies: { 200: z.looseObject({}) } },
  getInstance: {
    route: "GET /api/v1/instance",
    summary: "The pause, the live schedulers, and the queues that have no executor",
    replies: { 200: statusSchema },
  },
  updateInstance: {
    route: "PATCH /api/v1/instance",
    summary: "Pause or resume the whole instance",
    body: instancePatchSchema,
    replies: { 200: statusSchema },
  },
  listTasks: {
    route: "GET /api/v1/tasks",
    summary: "List tasks, newest first",
    query: taskQuerySchema,
    replies: { 200: page(task) },
  },
  createTask: { route: "POST /api/v1/tasks", summary: "Create a task", body: taskSchema, replies: { 201: task } },
  getTask: { route: "GET /api/v1/tasks/{task}", summary: "Read a task, by id or name", replies: { 200: task } },
  updateTask: {
    route: "PATCH /api/v1/tasks/{task}",
    summary: "Change a task with a JSON merge patch. 409 if `version` is given and stale",
    body: z.looseObject({ version: z.int().optional() }),
    replies: { 200: task },
  },
  deleteTask: {
    route: "DELETE /api/v1/tasks/{task}",
    summary: "Delete a task and keep its history. 409 while a run is under way, unless forced",
    query: deleteQuerySchema,
    replies: { 204: null },
  },
  apply: {
    route: "POST /api/v1/apply",
    summary: "Create or replace tasks by name, all or nothing",
    body: applySchema.extend({ tasks: z.array(taskSchema).max(LIMITS.tasksPerApply) }),
    replies: { 200: appliedSchema },
  },
  submit: {
    route: "POST /api/v1/tasks/{task}/runs",
    summary: "Queue a run. 200 and the first run if its idempotency key was used before",
    body: submissionSchema,
    replies: { 200: runSchema, 201: runSchema },
  },
  submitMany: {
    route: "POST /api/v1/tasks/{task}/runs/batch",
    summary: "Queue many runs, all or nothing",
    body: batchSchema.extend({ runs: z.array(submissionSchema).max(LIMITS.runsPerBatch) }),
    replies: { 201: items(runSchema) },
  },
  backfill: {
    route: "POST /api/v1/tasks/{task}/backfill",
    summary: "Count, or queue a run for, each occurrence of a past range",
    body: backfillSchema,
    replies: { 200: z.object({ count: z.int() }) },
  },
  listRuns: {
    route: "GET /api/v1/runs",
    summary: "List runs, newest first",
    query: runQuerySchema,
    replies: { 200: page(runSchema) },
  },
  getRun: { route: "GET /api/v1/runs/{id}", summary: "Read a run", replies: { 200: runSchema } },
  getOutput: {
    route: "GET /api/v1/runs/{id}/output",
    summary: "The kept output of an attempt, also while it runs",
    query: outputQuerySchema,
    replies: { 200: "text" },
  },
  listDeliveries: {
    route: "GET /api/v1/runs/{id}/deliveries",
    summary: "A run's alerts",
    replies: { 200: page(deliverySchema) },
  },
  cancel: { route: "POST /api/v1/runs/{id}/cancel", summary: "Cancel a run", replies: { 200: runSchema } },
  harvest: {
    route: "POST /api/v1/queues/{queue}/harvest",
    summary: "Take ended runs, and hide them from other callers for a while",
    body: harvestSchema,
    replies: { 200: items(runSchema) },
  },
  ack: { route: "POST /api/v1/runs/{id}/ack", summary: "Never harvest this run again", replies: { 204: null } },
  preview: {
    route: "POST /api/v1/schedules/preview",
    summary: "Explain a schedule",
    body: previewRequestSchema,
    replies: { 200: previewSchema },
  },
};
