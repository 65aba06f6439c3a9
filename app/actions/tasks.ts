"use server";

import type { Locale } from "@/lib/core/locale";
import { backfill } from "@/lib/runs/backfill";
import { matchingTaskIds } from "@/lib/tasks/browse";
import { type BulkChange, changeTasks } from "@/lib/tasks/bulk";
import { createTask } from "@/lib/tasks/create";
import { getTask } from "@/lib/tasks/get";
import { previewFor } from "@/lib/tasks/preview";
import { replaceTask } from "@/lib/tasks/update";
import { action } from "../_server/action";

export async function addTask(input: unknown) {
  return action((context) => createTask(context, input));
}

export async function saveTask(id: string, version: number, input: unknown) {
  return action((context) => replaceTask(context, id, version, input));
}

export async function readTask(id: string) {
  return action((context) => getTask(context, id));
}

export async function changeMany(change: BulkChange) {
  return action((context) => changeTasks(context, change));
}

export async function findMatching(query: unknown) {
  return action((context) => matchingTaskIds(context, query));
}

export async function explainSchedule(request: { cron: string; timezone?: string; task: string }, locale: Locale) {
  return action((context) => previewFor(context, request, locale));
}

export async function backfillTask(id: string, range: { from: string; to: string; dryRun: boolean }) {
  return action((context) => backfill(context, id, range));
}
