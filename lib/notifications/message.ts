import { KiB } from "@/lib/core/limits";
import type { AlertEvent, Run } from "@/lib/core/run";
import type { Session } from "@/lib/db/database";
import { getRun } from "@/lib/runs/get";
import { readOutput } from "@/lib/runs/output";
import type { LeasedDelivery } from "./outbox";

const TAIL_BYTES = 4 * KiB;

/** What every channel is given. It is also the body of a webhook. */
export type Message = {
  id: string;
  event: AlertEvent;
  task: { id: string; name: string; remark: string };
  run: Run;
  output: string;
  matchedKeywords: string[];
  url: string;
};

/** Sends a message to one recipient, or throws with the cause. */
export type Channel = (recipient: string, message: Message) => Promise<void>;

export async function composeMessage(db: Session, publicUrl: string, delivery: LeasedDelivery): Promise<Message> {
  const run = await getRun(db, delivery.runId);
  const key = { runId: run.id, attempt: run.attempts.length };
  const offset = Math.max(0, (run.attempts.at(-1)?.outputBytes ?? 0) - TAIL_BYTES);
  const [task, attempt, { bytes }] = await Promise.all([
    db.models.task.findUniqueOrThrow({ where: { id: run.taskId }, select: { definition: true } }),
    db.models.attempt.findFirst({ where: { runId: run.id, number: key.attempt }, select: { matchedKeywords: true } }),
    readOutput(db, key, offset),
  ]);
  const tail = bytes.toString();
  return {
    id: delivery.id,
    event: delivery.event,
    task: { id: run.taskId, name: run.taskName, remark: JSON.parse(task.definition).remark },
    run,
    // The cut may have gone through a character.
    output: offset > 0 ? tail.replace(/^\uFFFD{1,3}/, "") : tail,
    matchedKeywords: JSON.parse(attempt?.matchedKeywords ?? "[]"),
    url: `${publicUrl}/runs/${run.id}`,
  };
}
