// The spawner. `spawn` blocks in proportion to its caller's memory, so jobs start from this small process.
import { OutputCapture } from "../output";
import { stockPipes } from "./descriptors";
import { signalGroup } from "./groups";
import { JobProcess } from "./job-process";
import type { News, Order } from "./protocol";

stockPipes();

const jobs = new Map<number, JobProcess>();

// If the parent is gone, the callback takes the error, and the disconnect handler does the rest.
const tell = (news: News) => process.send?.(news, undefined, undefined, () => {});

process.on("message", (order: Order) => {
  const { id } = order;
  if (order.kind === "stop") return jobs.get(id)?.stop();

  const job = new JobProcess(
    order.job,
    new OutputCapture(order.capture, (update) => tell({ id, kind: "output", update })),
  );
  jobs.set(id, job);
  if (job.pid) tell({ id, kind: "started", pid: job.pid });
  void job.ended.then((report) => {
    jobs.delete(id);
    tell({ id, kind: "ended", report });
  });
});

// Nobody is left to record these jobs, and their retries must not run beside them.
process.on("exit", () => {
  for (const { pid } of jobs.values()) if (pid) signalGroup(pid, "SIGKILL");
});
process.on("disconnect", () => process.exit());

// A signal to the whole service is the scheduler's to act on: it may be draining.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
