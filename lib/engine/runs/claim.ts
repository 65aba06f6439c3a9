import { idsOf, taskIdsOf } from "@/lib/core/collections";
import { nameIn } from "@/lib/core/instance/fleet";
import { graceMs } from "@/lib/core/runs/catch-up";
import type { RunKind } from "@/lib/core/runs/needs";
import { EXECUTOR_LEVEL, levelOf, RUN_KINDS, runKindOf } from "@/lib/core/runs/needs";
import type { RunEvent } from "@/lib/core/runs/transition";
import type { Grant } from "@/lib/core/runs/work";
import type { ActionType } from "@/lib/core/tasks/action";
import type { Database, Session } from "@/lib/db/database";
import { decideRuns } from "@/lib/engine/gates/decide";
import { lockPools } from "@/lib/engine/gates/pools";
import { lockFreeTasks } from "@/lib/engine/tasks/lock";
import { readDefinitions } from "@/lib/engine/workflows/definitions";
import type { DueRun } from "@/lib/store/live-runs";
import { claimableRuns } from "@/lib/store/live-runs";
import { findDue } from "@/lib/store/queues";
import { unalignedTasks, unplannedTaskIds } from "@/lib/store/tasks";
import type { Change } from "./change";
import { changeRuns } from "./change";
import { grantsOf } from "./grants";
import { holdBacklogs } from "./held";
import { screenRuns } from "./screen";
import { withSecrets } from "./secrets";

/** The most that one claim takes for each kind of slot. */
export const RUNS_PER_KIND = 500;

export type ClaimRequest = {
  executor: string;
  secretKey: string;
  queues: string[];
  /** Free slots. */
  slots: Partial<Record<RunKind, number>>;
  /** See `EXECUTOR_LEVEL`, which is the default. */
  level?: number;
  actions: readonly ActionType[];
  /** Which request of a remote executor this is. */
  ticket?: number;
  /** Tasks with a run that has ended but is not recorded yet, and so would be counted as under way. */
  unsettled?: ReadonlySet<string>;
  /**
   * Tasks that fill the head of a queue with runs that cannot start now. Claims keep this set, and look behind those
   * runs, so give each of an executor's claims the same one.
   */
  passedOver: Set<string>;
};

export type Claimed = {
  grants: Grant[];
  /** Tasks that the planner is behind with. What they missed has to be settled before any of their runs starts. */
  stale: string[];
  /** Runs were passed over because their task is unsettled. */
  deferred: boolean;
  /** Running attempts were asked to stop. */
  stopping: boolean;
  /** Runs came to or left a window or a pool. */
  gated: boolean;
  /** Runs that were started, held or ended. */
  decided: number;
  /** More runs may be due. */
  more: boolean;
  /** The monotonic time just before the commit, from which the leases run. A wait for locks is not part of them. */
  leasedAt: number;
};

export type Candidates = Map<string, { id: string; taskId: string; kind: RunKind }>;

/** Starts, holds or ends those of these runs that are still due, in a transaction that has tried to lock their tasks.
 * Steps that `areNew` were made in this transaction, so no edit and no stop can have come since. */
export async function startCandidates(
  { tx, tasks, apply }: Change,
  request: ClaimRequest,
  candidates: Candidates,
  { areNew = false, hasMore = false, mayWait = true } = {},
) {
  const { executor, ticket, actions, unsettled, level = EXECUTOR_LEVEL } = request;
  const revising = new Set(areNew ? [] : idsOf(await unalignedTasks(tx)));
  const isFree = ({ taskId }: { taskId: string }) => tasks.has(taskId) && !revising.has(taskId);
  const now = tx.now();
  // Read again under the locks: an edit, a cancel or another scheduler may have come first.
  const rows = await claimableRuns(tx, idsOf([...candidates.values()].filter(isFree)), request.queues, now);
  const definitionOf = await readDefinitions(tx, tasks, rows);
  const withoutPools = await lockPools(tx, tasks, rows, definitionOf, mayWait);
  const refused = await screenRuns(tx, areNew ? [] : rows, definitionOf);
  const sound = rows.filter((run) => !refused.has(run) && !withoutPools.has(run));

  // After a restart, a task may have a newer occurrence due, and no run for it yet.
  const mayBeBehind = sound.filter(
    (run) => run.triggeredBy === "schedule" && (tasks.of(run).cursorAt ?? Infinity) <= now,
  );
  const isStale = (run: DueRun) => run.pickUpAt !== null && run.runAt + graceMs(tasks.of(run).definition) < now;
  const stale = new Set([
    ...taskIdsOf(sound.filter(isStale)),
    ...(await unplannedTaskIds(tx, taskIdsOf(mayBeBehind), now)),
  ]);
  const isUnsettled = (run: DueRun) => unsettled?.has(run.taskId) && definitionOf(run).definition.maxConcurrent;
  function fits(run: DueRun): boolean {
    const { definition } = definitionOf(run);
    if (run.slotKind !== candidates.get(run.id)?.kind || run.slotKind !== runKindOf(definition)) return false;
    const isForIt = (run.target ?? nameIn(executor)) === nameIn(executor) && levelOf(definition, run) <= level;
    return run.slotKind === "parent" || (isForIt && actions.some((type) => type === definition.action.type));
  }
  const due = sound.filter((run) => fits(run) && !stale.has(run.taskId) && !isUnsettled(run));

  function startOf(run: DueRun): RunEvent {
    const taskVersion = run.pinnedVersion ?? tasks.of(run).version;
    return run.slotKind === "parent" ? { type: "open", taskVersion } : { type: "start", executor, ticket, taskVersion };
  }
  const { events, started } = await decideRuns(tx, tasks, due, definitionOf, startOf);
  events.push(...refused);
  // The attempt is on disk before it starts.
  await apply(events);
  const crowded = await holdBacklogs(tx, tasks, events, hasMore);
  const grants = await grantsOf(tx, started, definitionOf);
  return {
    grants: await withSecrets(tx, request.secretKey, grants, (grant) => tasks.of(grant).project),
    // The lock itself has moved reserved runs out of the way.
    decided: due.length + refused.size + [...tasks.values()].filter(({ reservation }) => reservation).length,
    stale: [...stale],
    deferred: sound.some(isUnsettled),
    stopping: events.some(([run]) => run.state === "running"),
    gated: events.some(([run, event]) => run.gate !== null || ("gate" in event && event.gate !== undefined)),
    leasedAt: tx.clock.monotonic(),
    blocking: [
      ...taskIdsOf([...candidates.values()].filter((one) => !isFree(one))),
      ...taskIdsOf([...withoutPools]),
      ...crowded,
    ],
  };
}

const NOTHING_CLAIMED = {
  ...{ grants: [], stale: [], blocking: [], decided: 0, leasedAt: 0 },
  ...{ deferred: false, stopping: false, gated: false },
};

/** `blocking` are the tasks whose due runs were passed over. */
export type ClaimedOnce = Claimed & { blocking: string[] };

async function findCandidates(db: Session, request: ClaimRequest) {
  const candidates: Candidates = new Map();
  let more = false;
  const look = async (kind: RunKind) => {
    const limit = Math.min(request.slots[kind] ?? 0, RUNS_PER_KIND);
    const due = limit > 0 && request.queues.length > 0 ? await findDue(db, request, kind, limit) : [];
    for (const candidate of due) candidates.set(candidate.id, { ...candidate, kind });
    more ||= limit > 0 && due.length === limit;
  };
  await Promise.all(RUN_KINDS.map(look));
  return { candidates, more };
}

/** A claim in a transaction that has locked runs already. It is too late there to wait for the lock of a task or a pool. */
export async function claimWithin(change: Change, request: ClaimRequest): Promise<ClaimedOnce> {
  const { tx, tasks } = change;
  const { candidates, more } = await findCandidates(tx, request);
  if (candidates.size === 0) return { ...NOTHING_CLAIMED, more };
  const others = taskIdsOf([...candidates.values()]).filter((id) => !tasks.has(id));
  for (const [id, task] of await lockFreeTasks(tx, others)) tasks.set(id, task);
  return { ...(await startCandidates(change, request, candidates, { hasMore: more, mayWait: false })), more };
}

async function claimOnce(db: Database, request: ClaimRequest): Promise<ClaimedOnce> {
  const { candidates, more } = await findCandidates(db, request);
  if (candidates.size === 0) return { ...NOTHING_CLAIMED, more };
  const taskIds = taskIdsOf([...candidates.values()]);
  return {
    ...(await changeRuns(db, taskIds, (change) => startCandidates(change, request, candidates, { hasMore: more }))),
    more,
  };
}

/** Each query skips more tasks. After this many, the locked tasks have taken all slots anyway. */
const MOST_LOOKS = 20;

/** Takes as many due runs as there are free slots, by priority, then time, then id. */
export async function claim(db: Database, request: ClaimRequest): Promise<Claimed> {
  const { passedOver } = request;
  for (let [looks, decided] = [1, 0]; ; looks++) {
    const { blocking, ...claimed } = await claimOnce(db, request);
    decided += claimed.decided;
    if (claimed.more && blocking.length > 0 && looks < MOST_LOOKS) for (const id of blocking) passedOver.add(id);
    else passedOver.clear();
    // Grants are returned at once: another query could fail and lose them.
    const hasNews = claimed.grants.length > 0 || claimed.stale.length > 0 || claimed.stopping;
    if (passedOver.size === 0 || hasNews) return { ...claimed, decided };
  }
}
