// The keys that a task and a step have in common.
import { z } from "zod";
import { LIMITS } from "../limits";
import { issue } from "../text/message";

export const seconds = () =>
  z
    .number()
    .min(0)
    .max(366 * 86_400);

export const retries = () => z.int().min(0).max(LIMITS.retries);
export const concurrency = () => z.int().min(1).max(1_000_000);

export const ATTEMPT_DEFAULTS = {
  timeoutSeconds: 3600,
  retries: 0,
  retryIntervalSeconds: 60,
  backoff: "fixed",
  maxRetryIntervalSeconds: 86_400,
} as const;

export const fanOutSchema = z
  .union([z.strictObject({ shards: z.int().min(1).max(LIMITS.items) }), z.literal("executors")], {
    error: issue("bad_fan_out", { limit: LIMITS.items }),
  })
  .describe("Runs it once for each shard, or once on each executor of its queue");
export type FanOut = z.output<typeof fanOutSchema>;

/** A workflow's timeout covers all its steps and waits, so its default is none. */
export const usualTimeout = (type: string): number => (type === "workflow" ? 0 : ATTEMPT_DEFAULTS.timeoutSeconds);
