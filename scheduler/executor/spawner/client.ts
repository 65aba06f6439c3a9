import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import { packageRoot } from "@/lib/config/package";
import { NO_OUTPUT, type OutputSummary } from "@/lib/core/work";
import type { CaptureOptions } from "../output";
import type { Listener, Stop } from "../runner";
import { findGroups, signalGroup } from "./groups";
import type { Job, News, Order } from "./protocol";

/** All of Belfry's environment that a job sees. The rest holds the database's password and the key. */
const INHERITED = ["PATH", "HOME", "USER", "LOGNAME", "LANG", "TZ"];

type Running = { job: Job; listener: Listener; output: OutputSummary; pid?: number };

/** Starts the spawner when it is first needed, and again if it dies. */
export class Spawner {
  #process: ChildProcess | undefined;
  readonly #running = new Map<number, Running>();
  #lastId = 0;

  warmUp(): void {
    this.#process ??= this.#start();
  }

  run(job: Job, capture: CaptureOptions, listener: Listener): Stop {
    const id = ++this.#lastId;
    this.warmUp();
    this.#running.set(id, { job, listener, output: NO_OUTPUT });
    this.#send({ id, kind: "start", job, capture });
    return () => this.#send({ id, kind: "stop" });
  }

  close(): void {
    if (this.#process?.connected) this.#process.disconnect();
  }

  #send(order: Order): void {
    // A send that fails means that the spawner has died, which is handled when it closes.
    this.#process?.send?.(order, () => {});
  }

  #start(): ChildProcess {
    const child = fork(join(packageRoot(), "dist/spawner.js"), {
      env: Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])) as NodeJS.ProcessEnv,
      execArgv: ["--max-semi-space-size=1"],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      // In a group of its own, it outlives a kill of the scheduler's group, and can end the jobs.
      detached: true,
    });
    const died = () => this.#process === child && this.#abandon();
    return child
      .on("message", (news: News) => this.#receive(news))
      .on("error", died)
      .on("close", died);
  }

  #receive(news: News): void {
    const running = this.#running.get(news.id);
    if (!running) return;
    if (news.kind === "started") {
      running.pid = news.pid;
    } else if (news.kind === "output") {
      const { chunks, dropped } = news.update;
      const outputBytes = Math.max(...chunks.map(({ position, bytes }) => position + bytes.length));
      running.output = { ...NO_OUTPUT, outputBytes, outputTruncated: dropped !== null };
      running.listener.output(news.update);
    } else {
      this.#running.delete(news.id);
      running.listener.end(news.report);
    }
  }

  /** The spawner died. Its jobs are ended, so that no retry runs beside an orphan. */
  #abandon(): void {
    const orphans = [...this.#running.values()];
    this.#running.clear();
    this.#process = undefined;
    const unannounced = orphans.filter(({ pid }) => !pid).map(({ job }) => job);
    const groups = [
      ...orphans.flatMap(({ pid }) => pid ?? []),
      ...(unannounced.length > 0 ? findGroups(unannounced) : []),
    ];
    for (const group of groups) signalGroup(group, "SIGKILL");
    for (const { listener, output } of orphans) {
      listener.end({
        ...output,
        state: "lost",
        error: "The process that supervises commands died, so this one was ended.",
      });
    }
  }
}
