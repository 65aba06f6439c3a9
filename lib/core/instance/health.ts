import { z } from "zod";
import { WINDOW_POLICIES } from "../rules/window";
import { ACTION_TYPES } from "../tasks/action";

/** A scheduler's service that fails pass after pass, or is stuck in one. */
export type Failing = { service: string; diskFull: boolean };

/** While one of these holds, Belfry itself is not working. */
const FAULTS = ["disk_full", "not_writable", "no_scheduler", "service_failing"] as const;

/** While one of these holds, some runs wait, and the others go on. */
export const DELAYS = [
  "paused",
  "broker_down",
  "queue_paused",
  "queue_unserved",
  "type_unserved",
  "queue_late",
  "task_locked",
  "heartbeats_late",
] as const;

export const TROUBLES = [...FAULTS, ...DELAYS] as const;

const troubleSchema = z.object({
  kind: z.enum(TROUBLES),
  names: z.array(z.string()).describe("The services, queues or tasks that it is about"),
  type: z.enum(ACTION_TYPES).optional().describe("For type_unserved: the action that those queues' executors refuse"),
});

export type Trouble = z.output<typeof troubleSchema>;

export const isFault = ({ kind }: Trouble): boolean => FAULTS.some((fault) => fault === kind);

export const statusSchema = z.object({
  paused: z.boolean(),
  schedulers: z.array(
    z.object({ name: z.string(), queues: z.array(z.string()), draining: z.boolean(), startedAt: z.iso.datetime() }),
  ),
  unservedQueues: z.array(z.string()).describe("Queues with an enabled task or a waiting run, and no executor"),
  pausedQueues: z.array(z.string()),
  brokerDown: z.boolean().describe("There is a broker, and no scheduler can reach it"),
  openWindows: z.array(
    z.object({ name: z.string(), policy: z.enum(WINDOW_POLICIES), closesAt: z.iso.datetime().nullable() }),
  ),
  endingCalendars: z
    .array(z.object({ name: z.string(), knownUntil: z.iso.date() }))
    .describe("Those in use whose known dates end within 60 days, or have ended"),
  troubles: z.array(troubleSchema).describe("All that keeps work from getting done, the gravest first"),
});

export type Status = z.output<typeof statusSchema>;
