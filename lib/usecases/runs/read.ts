import { LRUCache } from "lru-cache";
import { z } from "zod";
import { idsOf } from "@/lib/core/collections";
import { looksLikeId } from "@/lib/core/input/fields";
import type { Page } from "@/lib/core/input/paging";
import { pagingFields } from "@/lib/core/input/paging";
import { Problem } from "@/lib/core/input/problem";
import { LIMITS, SECOND } from "@/lib/core/limits";
import { runFilterSchema } from "@/lib/core/runs/filter";
import type { OutputMatch, Run, RunLine } from "@/lib/core/runs/run";
import { msg } from "@/lib/core/text/message";
import type { Database } from "@/lib/db/database";
import { readOutput } from "@/lib/engine/runs/output";
import type { Detail } from "@/lib/engine/runs/read";
import { loadRun, loadRuns, noSuchRun } from "@/lib/engine/runs/read";
import { shutdownSignal } from "@/lib/platform/shutdown";
import { runProgress, runsWithin, searchRunIds } from "@/lib/store/run-history";
import type { Context } from "@/lib/usecases/use-case";
import { defineUseCase, ref, translatorOf } from "@/lib/usecases/use-case";
import { lineOf } from "./line";
import { searchOf } from "./many";
import { searchPage, timeOfId } from "./search";
import { RunWaiters } from "./waiters";

export const getRun = defineUseCase({
  role: "viewer",
  forTaskTokens: true,
  input: [ref],
  run: (context, id) => loadRun(context.db, id, translatorOf(context)),
});

const listSchema = runFilterSchema.extend(pagingFields);

/** A page ends early where its runs' results, which for steps can be large, would pass this. */
const RESULTS_PER_PAGE = LIMITS.pageSize * LIMITS.jsonBytes;

/** `searchedTo` is there only for a filter that takes a search. */
export type RunPage<Item> = Page<Item> & { searchedTo?: string | null };

async function readPage(
  context: Context,
  query: z.output<typeof listSchema>,
  detail?: Detail,
): Promise<RunPage<Run & { matches?: OutputMatch[] }>> {
  const { db } = context;
  const { limit, cursor, ...filter } = query;
  const search = await searchOf(db, filter);
  const searched = (search.output ?? search.cause) ? await searchPage(db, search, cursor, limit) : undefined;
  const ids = searched ? idsOf(searched.found) : await searchRunIds(db, search, cursor, limit + 1);
  const fitting = await runsWithin(db, ids.slice(0, limit), RESULTS_PER_PAGE);
  const nextCursor = (fitting.length < ids.length ? fitting.at(-1) : searched?.nextCursor) ?? null;
  const items = await loadRuns(db, fitting, translatorOf(context), detail);
  if (!searched) return { items, nextCursor };
  const matchesOf = new Map(searched.found.map(({ id, matches }) => [id, matches]));
  return {
    items: items.map((run) => ({ ...run, matches: matchesOf.get(run.id) })),
    nextCursor,
    searchedTo: nextCursor && timeOfId(nextCursor),
  };
}

export const listRuns = defineUseCase({
  role: "viewer",
  forTaskTokens: true,
  input: [listSchema],
  run: (context, query) => readPage(context, query),
});

/** The same, for the console's tables. */
export const listRunLines = defineUseCase({
  role: "viewer",
  input: [listSchema],
  async run(context, query): Promise<RunPage<RunLine>> {
    const { items, ...page } = await readPage(context, query, { steps: false });
    return { items: items.map(lineOf), ...page };
  },
});

/** Not strict: this route has always ignored what it does not know. */
const waitSchema = z.object({
  wait: z.coerce
    .number()
    .min(0)
    .max(LIMITS.waitSeconds)
    .default(0)
    .describe("Answer when the run has ended, or after this many seconds"),
  outputOffset: z.coerce
    .number()
    .int()
    .min(0)
    .optional()
    .describe("With `wait`: also answer once `outputAttempt` has output past this offset, or a later attempt has any"),
  outputAttempt: z.coerce.number().int().min(1).default(1),
});

const waitersOf = new LRUCache<Database, RunWaiters>({
  max: 1,
  memoMethod: (db) => new RunWaiters(db, shutdownSignal()),
});

export const waitForRun = defineUseCase({
  role: "viewer",
  forTaskTokens: true,
  input: [ref, waitSchema],
  async run({ db, signal = new AbortController().signal }, id, { wait, outputAttempt: attempt, outputOffset: offset }) {
    if (wait === 0 || !looksLikeId(id)) return loadRun(db, id);
    const seen = offset === undefined ? undefined : { attempt, offset };
    // All projects share the poll, so the scope is checked first.
    const [found] = await runProgress(db, [id.toUpperCase()]);
    const run = found && (await waitersOf.memo(db.unscoped()).wait(found.id, { ms: wait * SECOND, seen, signal }));
    if (!run) throw noSuchRun(id);
    return run;
  },
});

const outputSchema = z.strictObject({
  attempt: z.coerce.number().int().min(1).optional().describe("The default is the last"),
  offset: z.coerce.number().int().min(0).default(0).describe("The Belfry-Next-Offset of an earlier reply"),
});

export const getRunOutput = defineUseCase({
  role: "viewer",
  forTaskTokens: true,
  input: [ref, outputSchema],
  async run({ db }, id, { attempt, offset }) {
    const run = await loadRun(db, id, undefined, { steps: false });
    if (attempt !== undefined && attempt > run.attempts.length)
      throw new Problem(404, msg("no_such_attempt", { attempt }));
    return readOutput(db, { runId: run.id, attempt: attempt ?? run.attempts.length }, offset);
  },
});
