// The dates on which a task with a calendar runs. A date is the time of its midnight, as if the zone were UTC.

import { DAY } from "../limits";
import type { CalendarDefinition, CalendarUse } from "../rules/calendar";
import { lastKnownDate, WEEKDAYS } from "../rules/calendar";
import type { DateFinder } from "./dates";
import { remembering } from "./dates";

/** One version of a calendar. `version` is equal only for equal ones. */
export type WorkingDays = { version: string; knownUntil: string | null; has(date: number): boolean };

export function workingDaysOf(version: string, calendar: CalendarDefinition): WorkingDays {
  const { weekend, holidays, workdays } = calendar;
  const [free, worked] = [new Set(holidays.map(Date.parse)), new Set(workdays.map(Date.parse))];
  // 1970 began on a Thursday.
  const isWeekend = (date: number) => weekend.some((day) => day === WEEKDAYS.at((date / DAY + 3) % 7));
  return {
    version,
    knownUntil: lastKnownDate(calendar),
    has: (date) => worked.has(date) || !(free.has(date) || isWeekend(date)),
  };
}

/** Weekdays and months repeat after 28 years, so what has not matched by then is taken never to. */
const SEARCH_MS = 30 * 366 * DAY;

/** An occurrence with no working day this near is dropped. */
const LONGEST_MOVE_MS = 366 * DAY;

/** Whether a run may be on this date. */
function allowedDates(days: WorkingDays, { workdayOfMonth }: CalendarUse): (date: number) => boolean {
  if (workdayOfMonth === undefined) return days.has;
  let [first, end, chosen] = [0, 0, Number.NaN];
  return (date) => {
    if (date < first || date >= end) {
      first = date - (new Date(date).getUTCDate() - 1) * DAY;
      end = new Date(first).setUTCMonth(new Date(first).getUTCMonth() + 1);
      const working = Array.from({ length: (end - first) / DAY }, (_, day) => first + day * DAY).filter(days.has);
      chosen = working.at(workdayOfMonth - Number(workdayOfMonth > 0)) ?? Number.NaN;
    }
    return date === chosen;
  };
}

/** Where each date's occurrences go. */
export function dateMover(days: WorkingDays, use: CalendarUse) {
  const isAllowed = allowedDates(days, use);
  const step = { skip: 0, next: DAY, previous: -DAY }[use.otherwise];
  const reach = step === 0 ? 0 : LONGEST_MOVE_MS;
  return {
    /** The first and the last date whose occurrences end up on this allowed one. */
    sourcesOf(date: number): [first: number, last: number] {
      let far = date;
      while (Math.abs(far - date) < reach && !isAllowed(far - step)) far -= step;
      return [Math.min(far, date), Math.max(far, date)];
    },
    isAllowed,
  };
}

/** The dates that have an occurrence, given those that would have one with no calendar. */
export function datesByCalendar(matching: DateFinder, days: WorkingDays, use: CalendarUse): DateFinder {
  const { isAllowed, sourcesOf } = dateMover(days, use);
  const back = use.otherwise === "next" ? LONGEST_MOVE_MS : 0;
  const ahead = use.otherwise === "previous" ? LONGEST_MOVE_MS : 0;
  const nextMatch = remembering(matching);
  return remembering((from) => {
    const start = Math.max(from, matching(Math.max(0, from - back)) - ahead);
    for (let date = start; date < start + SEARCH_MS; date += DAY) {
      if (!isAllowed(date)) continue;
      const [first, last] = sourcesOf(date);
      if (nextMatch(first) <= last) return date;
    }
    return Infinity;
  });
}
