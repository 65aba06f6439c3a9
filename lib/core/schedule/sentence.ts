import { TRANSLATE } from "../text/languages";
import type { Locale } from "../text/locale";
import type { Localizable } from "../text/message";
import { msg } from "../text/message";
import { describeSchedule } from "./describe";
import { oneOffAt } from "./one-off";
import { parseSchedule } from "./parse";
import type { Timing } from "./timing";
import { dateText, readingOf } from "./wall-time";

/** "2027-01-31 09:00", with seconds only where there are any. */
const readingText = (reading: number): string =>
  `${dateText(reading)} ${new Date(reading).toISOString().slice(11, 19).replace(/:00$/, "")}`;

function calendarPhrase({ name, otherwise, workdayOfMonth: place }: NonNullable<Timing["calendar"]>): Localizable {
  const days =
    place === undefined
      ? msg("on_working_days", { name })
      : place === -1
        ? msg("on_last_working_day", { name })
        : msg(place > 0 ? "on_nth_working_day" : "on_nth_last_working_day", { name, place: Math.abs(place) });
  return otherwise === "skip" ? msg("only_on", { days }) : msg(`moved_to_${otherwise}`, { days });
}

/** When a task is due, as a sentence. Its times are in the schedule's zone. */
export function describeTiming({ cron, seed, timezone, calendar, startsAt, endsAt }: Timing, locale: Locale = "en") {
  const parsed = parseSchedule(cron, seed);
  const local = (time: string) => ({ time: readingText(readingOf(parsed.zone ?? timezone, Date.parse(time))) });
  const first =
    parsed.kind !== "at"
      ? describeSchedule(parsed, locale)
      : msg("once_at", local(new Date(oneOffAt(parsed, parsed.zone ?? timezone)).toISOString()));
  const rest = [
    calendar ? calendarPhrase(calendar) : [],
    startsAt ? msg("from_time", local(startsAt)) : [],
    endsAt ? msg("until_time", local(endsAt)) : [],
  ].flat();
  return TRANSLATE[locale](rest.reduce<Localizable>((first, second) => msg("comma_pair", { first, second }), first));
}
