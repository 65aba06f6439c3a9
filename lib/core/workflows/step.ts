// A workflow's steps, as they are saved. check.ts has the rules that span several keys or steps.

import { z } from "zod";
import { line, queueName, text } from "../input/fields";
import { LIMITS } from "../limits";
import { poolNames } from "../rules/pool";
import { BACKOFFS } from "../runs/backoff";
import { noRetrySchema } from "../runs/no-retry";
import { actionSchema } from "../tasks/action";
import { concurrency, fanOutSchema, retries, seconds } from "../tasks/options";
import { conditionSchema } from "../templates/condition";
import { issue } from "../text/message";

export const STEP_KINDS = ["action", "task", "approval", "waitSeconds"] as const;
export type StepKind = (typeof STEP_KINDS)[number];

const STEP_WHENS = ["success", "failure", "always"] as const;
export const APPROVER_ROLES = ["operator", "editor", "admin"] as const;

const stepName = () => z.string().refine((name) => /^[\p{L}\p{M}\p{N}_-]{1,64}$/u.test(name), issue("bad_step_name"));

const stepSchema = z.strictObject({
  name: stepName(),
  needs: z.array(z.string().max(128)).max(LIMITS.steps).optional().describe("The steps that must have ended first"),

  action: actionSchema.optional(),
  task: line(LIMITS.nameLength).optional().describe("The name of another task of the project"),
  approval: z
    .strictObject({
      role: z.enum(APPROVER_ROLES).default("operator"),
      bySomeoneElse: z.boolean().default(false),
      message: text().max(2000).optional(),
    })
    .optional(),
  waitSeconds: seconds().optional(),

  when: z.enum(STEP_WHENS).optional().describe("The default is `success`"),
  if: conditionSchema.optional(),
  continueOnFailure: z.boolean().optional(),

  payload: z.unknown().optional().describe("The default is the item, or else the workflow's payload"),
  forEach: z
    .union([text().max(1000), z.array(z.unknown()).max(LIMITS.items)], { error: issue("bad_for_each") })
    .optional(),
  fanOut: fanOutSchema.optional(),
  maxConcurrent: concurrency().nullish().describe("Items or shards at a time. The default is no limit"),

  timeoutSeconds: seconds().optional().describe("For each attempt, as in a task, or for an approval"),
  retries: retries().optional(),
  retryIntervalSeconds: seconds().optional(),
  backoff: z.enum(BACKOFFS).optional(),
  maxRetryIntervalSeconds: seconds().optional(),
  noRetryOn: noRetrySchema.optional(),
  queue: queueName().optional().describe("The default is the workflow's"),
  pools: poolNames().optional(),
});
export type Step = z.output<typeof stepSchema>;

export const workflowAction = z.strictObject({
  type: z.literal("workflow"),
  steps: z.array(stepSchema).min(1).max(LIMITS.steps),
});

export const kindOf = (step: Step): StepKind => STEP_KINDS.find((kind) => step[kind] !== undefined) ?? "action";

/** Whether it makes a run for each item, shard or executor. */
export const isRepeated = (step: Step): boolean => step.forEach !== undefined || step.fanOut !== undefined;

const OF_RUNS = ["payload", "forEach", "fanOut", "maxConcurrent"] as const;
const OF_ATTEMPTS = [
  "retries",
  "retryIntervalSeconds",
  "backoff",
  "maxRetryIntervalSeconds",
  "noRetryOn",
  "queue",
  "pools",
] as const;

/** The keys that only some kinds of step take. */
export const KEYS_OF_KIND: Record<StepKind, readonly (keyof Step)[]> = {
  action: [...OF_RUNS, ...OF_ATTEMPTS, "timeoutSeconds"],
  task: OF_RUNS,
  approval: ["timeoutSeconds"],
  waitSeconds: [],
};
