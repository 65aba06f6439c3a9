import { runTimeOf } from "./catch-up";
import { type ForecastTask, loadOf, type Range, tasksIn } from "./forecast";
import { DAY, SECOND } from "./limits";
import type { Spread } from "./spread";

/** A fixed delay, as a spread. */
export const delayAsSpread = (delaySeconds: number): Spread | null =>
  delaySeconds === 0 ? null : { method: "mod", seconds: delaySeconds + 1, value: delaySeconds };

const GOLDEN_RATIO = 0.618_033_988_7;
const PLACES_TRIED = 24;

/** So that one long task does not make every choice slow. */
const SECONDS_WEIGHED = 900;

/** A run must not be moved past the task's next one. */
function shortestGap({ schedule }: ForecastTask, from: number, known: Map<string, number>): number {
  const measure = () =>
    schedule
      .list(from - DAY, from + DAY)
      .reduce((least, time, index, all) => Math.min(least, (all[index + 1] ?? Infinity) - time), Infinity);
  const gap = known.get(schedule.key) ?? measure();
  known.set(schedule.key, gap);
  return gap / SECOND;
}

/**
 * Gives each task that starts in `peak` a fixed delay of at most `maxDelay` seconds. Those with the least room, then the longest, choose first: each
 * the place where it meets the least load. A task whose own spread is wider than that is left alone.
 */
export function proposeDelays(tasks: ForecastTask[], peak: Range, maxDelay: number): Map<ForecastTask, number> {
  const gaps = new Map<string, number>();
  const movable = tasksIn(tasks, peak)
    .filter(({ task, starts }) => starts > 0 && (task.spread?.seconds ?? 0) <= maxDelay + 1)
    .map(({ task, firstAt }) => {
      const lead = (task.spread?.seconds ?? 0) * SECOND;
      const occurrence = task.schedule
        .list(firstAt - lead, firstAt + 1)
        .find((time) => runTimeOf(task, task.seed, time) === firstAt);
      return { task, at: occurrence ?? firstAt, room: Math.min(maxDelay, shortestGap(task, peak.from, gaps) - 1) };
    })
    .filter(({ room }) => room > 0)
    .sort((a, b) => a.room - b.room || b.task.usualSeconds - a.task.usualSeconds);

  const moving = new Set(movable.map(({ task }) => task));
  const range = { from: peak.from - (maxDelay + 1) * SECOND, to: peak.to + (maxDelay + SECONDS_WEIGHED) * SECOND };
  const { running } = loadOf(
    tasks.filter((task) => !moving.has(task)),
    range,
  );
  const delays = new Map<ForecastTask, number>();

  movable.forEach(({ task, at, room }, turn) => {
    const span = (delay: number) => {
      const start = (at - range.from) / SECOND + delay;
      return running.subarray(start, start + Math.min(task.usualSeconds, SECONDS_WEIGHED));
    };
    let best = { delay: 0, cost: Infinity };
    for (let place = 0; place < PLACES_TRIED && best.cost > 0; place++) {
      // Each task tries other places first, so that equally good ones are used evenly.
      const delay = Math.floor(((turn * GOLDEN_RATIO + place / PLACES_TRIED) % 1) * (room + 1));
      const cost = span(delay).reduce((sum, load) => sum + load * load, 0);
      if (cost < best.cost) best = { delay, cost };
    }
    const taken = span(best.delay);
    taken.set(taken.map((load) => load + 1));
    if (best.delay > 0 || task.spread) delays.set(task, best.delay);
  });
  return delays;
}
