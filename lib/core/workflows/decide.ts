// Whether a step runs, once all its needs have ended.

import type { FinalState } from "../runs/run";
import { type Message, msg } from "../text/message";
import type { Step } from "./step";

/** What the steps before one have passed on to it. */
export type Past = { afterFailure: boolean; afterSuccess: boolean };

/** Why `when` skips a step, if it does. */
export function skipReason({ when = "success", needs = [] }: Step, past: Past): Message | undefined {
  if (when === "always") return undefined;
  if (when === "failure") return past.afterFailure ? undefined : msg("nothing_failed");
  if (past.afterFailure) return msg("earlier_step_failed");
  return needs.length === 0 || past.afterSuccess ? undefined : msg("needs_skipped");
}

/** What a step passes on to those that need it. A failure reaches all that come after, whatever they do. */
export function pastAfter(step: Step, state: FinalState, { afterFailure }: Past): Past {
  const hasFailed = state !== "succeeded" && state !== "skipped";
  const isForgiven = hasFailed && step.continueOnFailure === true;
  return {
    afterFailure: afterFailure || (hasFailed && !isForgiven),
    afterSuccess: state === "succeeded" || isForgiven,
  };
}
