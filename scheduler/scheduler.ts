// Wires the services to one another. Each is a single pass, run by the shared loop.

import { hostname } from "node:os";
import { ulid } from "ulid";
import { SECOND } from "@/lib/core/limits";
import { isFailure } from "@/lib/core/runs/run";
import type { Outcome } from "@/lib/core/runs/work";
import { inEnglish } from "@/lib/core/text/translate";
import type { Database } from "@/lib/db/database";
import { listenForWakes } from "@/lib/engine/instance/wake";
import { SETTLE_AFTER_MS, settleMarks } from "@/lib/engine/runs/reserve";
import type { Settings } from "@/lib/platform/config/settings";
import type { Log } from "@/lib/platform/log/log";
import { succeedsWithin } from "@/lib/platform/timeouts";
import { retireScheduler } from "@/lib/store/fleet";
import { openBroker } from "./brokers/broker";
import { drain, LAST_CHANCE_MS } from "./executor/drain";
import { Executor } from "./executor/executor";
import { HostRunner } from "./executor/host-runner";
import { Failures } from "./failures";
import { type Loop, type Pass, startLoop } from "./loop";
import { advancer } from "./services/advancer";
import { aligner } from "./services/aligner";
import { CHAIN_GAP_MS, Dispatcher } from "./services/dispatcher";
import { DueWorkPoller, POLL_MS } from "./services/due-work-poller";
import { poolKeeper, windowKeeper } from "./services/gatekeeper";
import { Gateway } from "./services/gateway";
import { Heartbeat } from "./services/heartbeat";
import { Notifier } from "./services/notifier";
import { Offerer } from "./services/offerer";
import { planner } from "./services/planner";
import { PRUNE_EVERY_MS, pruner } from "./services/pruner";
import { RECORD_WITHIN_MS, Recorder } from "./services/recorder";
import { RENEW_EVERY_MS, renewer } from "./services/renewer";
import { RESCUE_EVERY_MS, rescuer } from "./services/rescuer";
import { Reserver } from "./services/reserver";
import { Trimmer } from "./services/trimmer";
import { WATCH_EVERY_MS, watcher } from "./services/watcher";

/** Those that start work, or take it from others, stop first. The rest keep running until the drain ends. */
const STOPPED_FIRST = [
  "planner",
  "reserver",
  "dispatcher",
  "advancer",
  "offerer",
  "rescuer",
  "watcher",
  "pruner",
  "aligner",
  "trimmer",
  "window keeper",
  "pool keeper",
] as const;
type Service =
  (typeof STOPPED_FIRST)[number] | "poller" | "settler" | "recorder" | "renewer" | "notifier" | "heartbeat" | "gateway";

const KEEPERS = ["window keeper", "pool keeper"] as const;

export type Scheduler = {
  /** Stops claiming, and lets running work go on until the drain time is over or `hurry` is aborted. */
  stop(hurry: AbortSignal): Promise<void>;
};

export async function startScheduler(
  db: Database,
  settings: Settings,
  secretKey: string,
  log: Log,
): Promise<Scheduler> {
  const { localQueues: queues, leaseMs, retention } = settings;
  const id = ulid();
  const name = `${hostname().slice(0, 64)}:${process.pid}:${id.slice(-4).toLowerCase()}`;
  const loops: Partial<Record<string, Loop>> = {};
  const wake = (service: Service, inMs?: number) => loops[service]?.wake(inMs);

  const { close: stopListening, ...address } = await listenForWakes(id, settings.host, (news) => {
    if (news === "stop") wake("renewer");
    wake("dispatcher");
    wake("poller");
    wake("offerer");
    if (news !== "work") for (const service of KEEPERS) wake(service);
  });
  const remote = settings.broker && {
    broker: await openBroker(settings.broker.url, log),
    brokerKey: settings.broker.key,
  };
  await db.syncWithServer();
  const failures = new Failures(db.clock);
  const heartbeat = new Heartbeat(db, settings, { id, name, ...address }, failures, remote?.broker);
  const { record } = heartbeat;
  await heartbeat.beat();

  function onRecorded(outcomes: Outcome[], hasStartedNext = false): void {
    for (const outcome of outcomes) logOutcome(log, outcome);
    if (poller.nextDue.atPools) wake("pool keeper");
    // A retry, or the next step, may be due before the next poll.
    if (outcomes.some(({ state, isStep }) => isStep || isFailure(state)))
      for (const service of ["poller", "offerer"] as const) wake(service, hasStartedNext ? CHAIN_GAP_MS : 0);
  }
  function onGated(): void {
    for (const service of [...KEEPERS, "poller"] as const) wake(service);
  }
  const recorder = new Recorder({
    db,
    log,
    onRecorded,
    isInBurst: () => dispatcher.inBurst,
    again: (inMs) => wake("recorder", inMs),
  });
  const runner = new HostRunner(settings);
  const executor = new Executor(runner, settings, {
    now: db.now,
    clock: db.clock,
    output(key, update) {
      recorder.backlog.addOutput(key, update);
      wake("recorder", dispatcher.inBurst ? RECORD_WITHIN_MS : POLL_MS);
    },
    outcome(outcome) {
      recorder.backlog.outcomes.push(outcome);
      wake("recorder", dispatcher.inBurst ? RECORD_WITHIN_MS : POLL_MS);
      wake("dispatcher");
    },
  });
  const reserver = new Reserver(db, queues);
  const dispatcher: Dispatcher = new Dispatcher({
    ...{ db, name, secretKey, queues, leaseMs, executor, recorder, reserver },
    onStopping: () => wake("renewer"),
    onGated,
    onCaughtUp(hadAny) {
      if (hadAny) wake("poller", poller.restMs);
      // A pass for an outcome has used up the wake-up for the next run.
      if (poller.nextDue.claimAt > db.now()) wake("dispatcher", poller.nextDue.claimAt - db.now() + 1);
    },
    again: (inMs) => wake("dispatcher", inMs),
  });
  const notifier = new Notifier({ db, log, failures, settings, secretKey }, () => wake("poller"));
  const held = () => [...executor.attempts(), ...recorder.backlog.outcomes];

  const poller = new DueWorkPoller({
    ...{ db, queues, wake },
    hasRoomIn: (slotKind) => !record.draining && executor.freeSlots()[slotKind] > 0,
    isInBurst: () => dispatcher.inBurst,
    onCommandsInSight: () => runner.expectCommands(),
  });
  const isBusy = () => dispatcher.inBurst || poller.isClaimNear;
  const isPaused = () => poller.nextDue.paused;

  const offerer = remote && new Offerer({ db, ...remote, isPaused, again: (inMs) => wake("offerer", inMs) });
  const gateway =
    remote &&
    new Gateway({
      ...{ db, log, failures, secretKey, leaseMs, onRecorded, isPaused, ...remote },
      hasDatabase: heartbeat.hasDatabase,
      isDraining: () => record.draining,
      onClaimed(queue, { more, decided, stopping, gated }) {
        if (gated) onGated();
        // An executor that found nothing may not be the one that the due runs are for.
        if (!more && decided > 0) offerer?.emptied(queue);
        if (stopping) wake("renewer");
      },
    });

  const trimmer = new Trimmer(db, (inMs) => wake("trimmer", inMs));
  function onPlanned(waitingTasks: string[]): void {
    trimmer.watch(waitingTasks);
    wake("poller");
  }

  function onAdvanced(): void {
    for (const service of ["dispatcher", "poller", "offerer", "renewer"] as const) wake(service);
  }
  function onReleased(queues: string[] = []): void {
    for (const queue of queues) offerer?.emptied(queue);
    for (const service of ["dispatcher", "offerer"] as const) wake(service);
    // A workflow's own run is started by the advancer.
    if (queues.length === 0) wake("poller");
  }
  const services: { [Name in Service]?: [everyMs: number, Pass] } = {
    poller: [POLL_MS, poller.pass],
    planner: [Infinity, planner(db, onPlanned, (tasks) => reserver.notePlanned(tasks) && wake("reserver"))],
    reserver: [Infinity, reserver.pass],
    settler: [Infinity, () => settleMarks(db, db.now() - SETTLE_AFTER_MS)],
    dispatcher: [Infinity, dispatcher.pass],
    advancer: [Infinity, advancer(db, onAdvanced, (inMs) => wake("advancer", inMs))],
    recorder: [SECOND, recorder.pass],
    renewer: [RENEW_EVERY_MS, renewer(db, name, executor, held)],
    rescuer: [RESCUE_EVERY_MS, rescuer({ db, log, broker: remote?.broker, leaseMs, held, heartbeat: heartbeat.beat })],
    watcher: [WATCH_EVERY_MS, watcher(db, () => poller.nextDue)],
    notifier: [Infinity, notifier.pass],
    pruner: [PRUNE_EVERY_MS, pruner({ db, retention, isBusy, isPaused, again: (inMs) => wake("pruner", inMs) })],
    aligner: [Infinity, aligner(db, (inMs) => wake("aligner", inMs))],
    "window keeper": [Infinity, windowKeeper({ db, onReleased, again: (inMs) => wake("window keeper", inMs) })],
    "pool keeper": [Infinity, poolKeeper({ db, onReleased, again: (inMs) => wake("pool keeper", inMs) })],
    trimmer: [Infinity, trimmer.pass],
    heartbeat: [heartbeat.everyMs, heartbeat.pass],
    ...(gateway && { gateway: [POLL_MS, gateway.pass] }),
    ...(offerer && { offerer: [POLL_MS, offerer.pass] }),
  };
  for (const [service, [everyMs, pass]] of Object.entries(services))
    loops[service] = startLoop(service, db.clock, log, everyMs, () => failures.trackPass(service, pass()));
  log.info({ executor: name, queues }, "The scheduler is running");

  return {
    async stop(hurry) {
      record.draining = true;
      wake("heartbeat");
      await succeedsWithin(Promise.all(STOPPED_FIRST.map((service) => loops[service]?.stop())), LAST_CHANCE_MS);
      await drain({ who: "scheduler", executor, held: () => held().length, drainMs: settings.drainMs, hurry, log });

      const closing = async () => {
        await Promise.all(Object.values(loops).map((loop) => loop?.stop()));
        await gateway?.close();
        await retireScheduler(db, id);
        await notifier.pass();
        await notifier.settled();
      };
      await succeedsWithin(closing(), LAST_CHANCE_MS);
      await remote?.broker.close();
      stopListening();
      executor.close();
    },
  };
}

function logOutcome(log: Log, { runId, taskId, attempt, state, error }: Outcome): void {
  const facts = { run: runId, task: taskId, attempt, state };
  if (isFailure(state))
    log.warn({ ...facts, cause: error && inEnglish(error).split("\n")[0] }, "An attempt did not succeed");
  else log.debug(facts, "An attempt ended");
}
