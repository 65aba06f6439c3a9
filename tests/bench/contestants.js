// One trial of each contestant: fresh processes, `count` requests due at one instant, and 500 in flight.
import { Queue } from "bullmq";
import { createInstance, wholeSecondIn } from "../support/belfry.js";
import { childrenOf, memoryMb, ROOT, until } from "../support/machine.js";
import { launch } from "../support/process.js";
import { startRedis } from "../support/redis.js";
import { percentile } from "./report.js";

const IN_FLIGHT = 500;

/** The same for every contestant. BullMQ works out the next time as it starts a job, so a rarer schedule would slow it. */
export function dailyAt(time) {
  const date = new Date(time);
  return `${date.getUTCSeconds()} ${date.getUTCMinutes()} ${date.getUTCHours()} * * *`;
}

export const launchRival = (name, options) =>
  launch(process.execPath, [`${ROOT}/tests/bench/rival.js`, name, JSON.stringify(options)]);

/** The tests' short lease is undone: every setting is the default. */
export const newInstance = (mysql) => createInstance({ mysql, env: { BELFRY_LEASE_SECONDS: "" } });

/** Runs `work` with the web and a scheduler up, as `belfry start` runs them. */
export async function whileUp(belfry, work) {
  const started = await belfry.up("start");
  const [, pid] = await started.untilLogged(/"pid":(\d+),"name":"scheduler"/);
  try {
    return await work({ ...belfry, log: started.log, schedulerPid: Number(pid) });
  } finally {
    await started.stop();
  }
}

export async function withBelfry(mysql, work) {
  const belfry = await newInstance(mysql);
  return whileUp(belfry, work).finally(belfry.remove);
}

export async function applyMany(belfry, count, taskAt) {
  for (let start = 0; start < count; start += 20_000) {
    const tasks = Array.from({ length: Math.min(20_000, count - start) }, (_, index) => ({
      name: `task-${start + index}`,
      ...taskAt(start + index),
    }));
    await belfry.client.tasks.apply(tasks);
  }
}

function mustBeEarly(due, seconds) {
  if (Date.now() > due - seconds * 1000) throw new Error("Setting up took too long on this machine.");
}

async function arrivals(sink, count, due) {
  const seen = await sink.take(count, due - Date.now() + 60_000 + count * 2);
  const lateness = seen.map(({ at }) => at - due);
  return { seen, figures: { p50: percentile(lateness, 0.5), p99: percentile(lateness, 0.99) } };
}

/** Called once the contestant has finished, so that a request that came twice is seen. */
export async function faults(sink, seen, count, keyOf = ({ url }) => url) {
  const all = [...seen, ...(await sink.take(0))];
  const distinct = new Set(all.map(keyOf)).size;
  return { missing: count - distinct, doubled: all.length - distinct };
}

export async function belfryBurst(belfry, sink, count, { apply = applyMany, leadSeconds = 12 } = {}) {
  // Early enough for the tasks to be planned in the usual way, as tasks that were saved long before are.
  const due = wholeSecondIn(leadSeconds + count / 2000);
  await apply(belfry, count, (index) => ({
    cron: dailyAt(due),
    action: { type: "http", url: `${sink.url}/${index}` },
  }));
  mustBeEarly(due, 10);
  const { seen, figures } = await arrivals(sink, count, due);
  const live = "SELECT id FROM runs WHERE state = 'running' UNION ALL SELECT id FROM start_marks LIMIT 1";
  await until(async () => (await belfry.sql(live)).length === 0, { everyMs: 25, seconds: 300 });
  const stored = Date.now() - due;
  const peakMb = [belfry.schedulerPid, ...childrenOf(belfry.schedulerPid)].reduce(
    (sum, pid) => sum + memoryMb(pid, "VmHWM"),
    0,
  );
  const [{ runs }] = await belfry.sql(
    "SELECT COUNT(*) AS runs FROM runs WHERE state = 'succeeded' AND scheduledFor = ?",
    [due],
  );
  if (runs !== count)
    throw new Error(`${runs} of ${count} runs are stored as succeeded.\n${belfry.log().slice(-2000)}`);
  return { ...figures, stored, peakMb, ...(await faults(sink, seen, count)) };
}

async function rivalBurst(rivals, sink, count, due, { isStored, otherPids = [] } = {}) {
  const { seen, figures } = await arrivals(sink, count, due);
  if (isStored) await until(isStored, { everyMs: 25, seconds: 300 });
  const stored = Date.now() - due;
  const peakMb = [...rivals.map(({ pid }) => pid), ...otherPids].reduce((sum, pid) => sum + memoryMb(pid, "VmHWM"), 0);
  await Promise.all(rivals.map((rival) => rival.stop()));
  return { ...figures, stored, peakMb, ...(await faults(sink, seen, count)) };
}

export function bareBurst(sink, count) {
  const due = wholeSecondIn(1.5);
  return rivalBurst([launchRival("bare", { count, due, url: sink.url, inFlight: IN_FLIGHT })], sink, count, due);
}

/** The requests in flight are shared among so many worker processes. */
export async function bullmqBurst(sink, count, processes) {
  const redis = await startRedis({ persistent: true });
  const redisPort = redis.port;
  const due = wholeSecondIn(5 + count / 1000);
  const options = { url: sink.url, redisPort, inFlight: Math.ceil(IN_FLIGHT / processes) };
  const rivals = Array.from({ length: processes }, () => launchRival("bullmq", options));

  const queue = new Queue("bench", { connection: { host: "127.0.0.1", port: redisPort } });
  const add = (index) =>
    queue.upsertJobScheduler(`task-${index}`, { pattern: dailyAt(due) }, { data: { path: `/${index}` } });
  for (let start = 0; start < count; start += 500)
    await Promise.all(Array.from({ length: 500 }, (_, index) => add(start + index)));
  mustBeEarly(due, 1);
  try {
    const isStored = async () => (await queue.getCompletedCount()) === count;
    return await rivalBurst(rivals, sink, count, due, { isStored, otherPids: [redis.process.pid] });
  } finally {
    await queue.close();
    await redis.remove();
  }
}
