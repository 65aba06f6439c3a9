import cronstrue from "cronstrue";
import { SECOND } from "../limits";
import { secondsInWords } from "../words";
import { daysAreAnded } from "./calendar";
import { FIELDS, type Field } from "./field";
import type { ParsedSchedule } from "./parse";

/** cronstrue reads only the common forms rightly. For the others it is given the values that they stand for. */
function spell({ spec, text, values, special }: Field): string {
  if (values.length === spec.max - spec.min + 1) return "*";
  const [first = 0, second = 0] = values;
  if (/^\*?\/\d+$/.test(text) && values.length > 1) return `*/${second - first}`;

  const runs: number[][] = [];
  for (const value of values) {
    const run = runs.at(-1);
    if (run?.at(-1) === value - 1) run.push(value);
    else runs.push([value]);
  }
  return [...runs.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join())), ...special].join();
}

const OPTIONS = { use24HourTimeFormat: true };

/** cronstrue takes `L`, `W` and `#` only on their own, so a list that has them is described a part at a time. */
function describeDays(field: Field): string {
  const parts = [...(field.values.length > 0 ? [spell({ ...field, special: [] })] : []), ...field.special];
  const phrases = parts.map((part) => {
    // "Every 2 days" would hide that the count starts again each month.
    const days = part.startsWith("*/") ? field.values.join() : part;
    const sentence = cronstrue.toString(field.spec === FIELDS.day ? `0 0 ${days} * *` : `0 0 * * ${days}`, OPTIONS);
    return sentence.replace(/^At 00:00,? ?(only )?/, "");
  });
  return phrases.filter(Boolean).join(" and ");
}

function describeTime(second: Field, minute: Field, hour: Field): string {
  // With several seconds, cronstrue misreads a minute of 0, but not a range that holds only 0.
  const minutes = second.values.length > 1 && spell(minute) === "0" ? "0-0" : spell(minute);
  const sentence = cronstrue.toString(`${spell(second)} ${minutes} ${spell(hour)} * * *`, OPTIONS);
  return sentence.replace("minutes 0 through 0 past the hour", "in the first minute of the hour");
}

/** A schedule as a sentence. */
export function describeSchedule(parsed: ParsedSchedule): string {
  if (parsed.kind === "every") return `Every ${secondsInWords(parsed.intervalMs / SECOND).replace(/^1 (\w+)$/, "$1")}`;
  const { second, minute, hour, day, month, weekday, year } = parsed.fields;
  const time = describeTime(second, minute, hour);
  const months = cronstrue.toString(`0 0 0 * ${spell(month)} * ${spell(year)}`, OPTIONS).replace(/^At 00:00,? ?/, "");

  const [days, weekdays] = [describeDays(day), describeDays(weekday)];
  const dates = daysAreAnded(parsed.fields)
    ? [days, weekdays].filter(Boolean).join(", but only ")
    : days && weekdays && `${days}, and also ${weekdays}`;
  const daily = !dates && /^At \d+:\d/.test(time) ? "every day" : "";
  return [time, dates || daily, months].filter(Boolean).join(", ");
}
