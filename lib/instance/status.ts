import { z } from "zod";
import type { Context } from "@/lib/context";
import { isoTime } from "@/lib/core/fields";
import { parse } from "@/lib/core/problem";
import type { Session } from "@/lib/db/database";
import { liveSchedulers } from "./schedulers";

export const instancePatchSchema = z.strictObject({ paused: z.boolean() });

export const instanceSchema = z.object({
  paused: z.boolean(),
  schedulers: z.array(
    z.object({ name: z.string(), queues: z.array(z.string()), draining: z.boolean(), startedAt: z.iso.datetime() }),
  ),
});

export type Instance = z.output<typeof instanceSchema>;

export async function getInstance(db: Session): Promise<Instance> {
  const [{ paused }, schedulers] = await Promise.all([db.models.instance.findFirstOrThrow(), liveSchedulers(db)]);
  return {
    paused,
    schedulers: schedulers.map(({ name, queues, draining, startedAt }) => ({
      name,
      queues,
      draining,
      startedAt: isoTime(startedAt),
    })),
  };
}

/** While paused, nothing is planned, started or sent. Attempts under way go on. */
export async function updateInstance({ db, wake }: Context, input: unknown): Promise<Instance> {
  await db.models.instance.updateMany({ data: parse(instancePatchSchema, input) });
  wake();
  return getInstance(db);
}
