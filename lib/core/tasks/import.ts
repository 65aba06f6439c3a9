import { z } from "zod";
import { line, queueName } from "../input/fields";
import { timezoneSchema } from "../schedule/schema";
import { issue } from "../text/message";
import type { Task, TaskDefinition } from "./task";

const IMPORT_SOURCES = ["crontab", "dispo", "go-gin-api"] as const;
export type ImportSource = (typeof IMPORT_SOURCES)[number];

const flag = () => z.stringbool({ error: issue("expected_boolean") });

/** What every import takes, as it comes in a query. */
export const importOptions = {
  dryRun: flag().default(false),
  queue: queueName().optional().meta({ default: "default" }).describe("The default is as for a task"),
  timezone: timezoneSchema.optional().describe("For schedules that name none"),
  namePrefix: z
    .string()
    .max(64)
    .refine((prefix) => !/\p{Cc}/u.test(prefix), issue("not_one_line"))
    .default("")
    .describe("Put before each name as it is, so end it with a space or a dash"),
  enabled: flag().optional().describe("false creates the tasks disabled. The default is true, except for go-gin-api"),
};

export const crontabQuerySchema = z.strictObject({
  ...importOptions,
  userColumn: flag()
    .optional()
    .describe("Whether a user follows each schedule. Needed where the file leaves that unclear"),
  heartbeats: flag().optional().describe("Make heartbeats, which only watch the jobs, in place of tasks that run them"),
});

export const dispoQuerySchema = z.strictObject({
  ...importOptions,
  basedir: line(4096).regex(/^[/~]/, issue("not_full_path")).describe("The folder of the jobs, on the executor's host"),
});

export const goGinApiQuerySchema = z.strictObject(importOptions);

/** A crontab's places are lines. The other sources have keys. */
const place = { line: z.int().optional(), key: z.string().optional() };
export type Place = { line?: number; key?: string };

const finding = z.object({ ...place, message: z.string() });
export type Finding = z.output<typeof finding>;

export const importReportSchema = z.object({
  preview: z
    .array(
      z.object({
        ...place,
        isNew: z.boolean().describe("false: it was imported before, and is left as it is"),
        paste: z.string().optional().describe("For a heartbeat that is saved: what to put in the place of its line"),
        description: z.string().nullable(),
        next: z.array(z.iso.datetime()).describe("Its next times, once it is enabled"),
      }),
    )
    .describe("One for each task, in the same order"),
  errors: z.array(finding).describe("What was not imported"),
  warnings: z.array(finding),
  notes: z.array(z.string()).describe("About the import as a whole, such as where its tasks will run"),
});

/** A task that is not saved yet lacks what a reply adds. */
export type ImportReport = z.output<typeof importReportSchema> & { tasks: (TaskDefinition & Partial<Task>)[] };
