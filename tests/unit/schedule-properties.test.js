// Holds the schedule engine against a matcher that looks at every minute, and shares no code with it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { ScheduleError } from "@/lib/core/schedule/field";
import { previewSchedule } from "@/lib/core/schedule/preview";
import { firstOccurrences, lastOccurrences, scheduleOf } from "@/lib/core/schedule/schedule";

const [MINUTE, DAY] = [60_000, 86_400_000];
const seeded = (numRuns) => ({ seed: 20_270_314, numRuns });
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** A field as it is typed, with the values that it stands for. */
function field(min, max) {
  const all = range(min, max);
  const value = fc.oneof(fc.constantFrom(...all), fc.constantFrom(...all.slice(0, 4), max));
  const step = fc.integer({ min: 2, max: 7 });
  const every = (values, stride) => values.filter((_, index) => index % stride === 0);
  const span = (from, to) => (from <= to ? range(from, to) : [...range(from, max), ...range(min, to)]);
  return fc.oneof(
    fc.constant({ text: "*", values: all }),
    step.map((stride) => ({ text: `*/${stride}`, values: every(all, stride) })),
    fc.array(value, { minLength: 1, maxLength: 3 }).map((values) => ({ text: values.join(), values })),
    fc.tuple(value, value).map(([from, to]) => ({ text: `${from}-${to}`, values: span(from, to) })),
    fc
      .tuple(value, step)
      .map(([from, stride]) => ({ text: `${from}/${stride}`, values: every(range(from, max), stride) })),
  );
}

const mostlyAny = (min, max) => fc.oneof(fc.constant({ text: "*", values: range(min, max) }), field(min, max));
const lengthOfMonth = (date) => new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0)).getUTCDate();

function nearestWeekday(date, day) {
  const isWeekday = (other) =>
    new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth(), other)).getUTCDay() % 6 !== 0;
  const inMonth = (other) => other >= 1 && other <= lengthOfMonth(date);
  return inMonth(day) && [day, day - 1, day + 1, day + 2, day - 2].find((other) => inMonth(other) && isWeekday(other));
}

const special = (text, matches) => ({ text, matches });
const [someDay, someWeekday] = [fc.integer({ min: 1, max: 31 }), fc.integer({ min: 0, max: 6 })];
const specialDay = fc.oneof(
  fc.nat(30).map((n) => special(n ? `L-${n}` : "L", (date) => date.getUTCDate() === lengthOfMonth(date) - n)),
  someDay.map((n) => special(`${n}W`, (date) => date.getUTCDate() === nearestWeekday(date, n))),
  fc.constant(special("LW", (date) => date.getUTCDate() === nearestWeekday(date, lengthOfMonth(date)))),
);
const specialWeekday = fc.oneof(
  someWeekday.map((n) =>
    special(`${n}L`, (date) => date.getUTCDay() === n && date.getUTCDate() + 7 > lengthOfMonth(date)),
  ),
  fc
    .tuple(someWeekday, fc.integer({ min: 1, max: 5 }))
    .map(([n, nth]) =>
      special(`${n}#${nth}`, (date) => date.getUTCDay() === n && Math.ceil(date.getUTCDate() / 7) === nth),
    ),
);

function matches([minute, hour, day, month, weekday], reading) {
  const date = new Date(reading);
  const byDay = day.matches?.(date) ?? day.values.includes(date.getUTCDate());
  const byWeekday = weekday.matches?.(date) ?? weekday.values.includes(date.getUTCDay());
  return (
    minute.values.includes(date.getUTCMinutes()) &&
    hour.values.includes(date.getUTCHours()) &&
    month.values.includes(date.getUTCMonth() + 1) &&
    (day.text[0] === "*" || weekday.text[0] === "*" ? byDay && byWeekday : byDay || byWeekday)
  );
}

/** Ticks as cron does: a fixed time runs when the wall clock first passes it, and any other whenever it is shown. */
function bruteForce(fields, ticks) {
  const fixed = fields.slice(0, 2).every(({ text }) => text[0] !== "*");
  let passed = ticks[0].reading - MINUTE;
  return ticks.flatMap(({ time, reading }) => {
    const readings = fixed ? range(passed / MINUTE + 1, Math.max(passed, reading) / MINUTE) : [reading / MINUTE];
    passed = Math.max(passed, reading);
    return readings.some((one) => matches(fields, one * MINUTE)) ? time : [];
  });
}

function expectAgreement(fields, timezone, ticks, step) {
  const schedule = scheduleOf({ cron: fields.map(({ text }) => text).join(" "), timezone, seed: "", anchorAt: 0 });
  const [from, to] = [ticks[0].time, ticks.at(-1).time + step];
  const expected = bruteForce(fields, ticks);
  expect(firstOccurrences(schedule, from, to, Infinity)).toEqual(expected);
  expect(schedule.count(from, to)).toBe(expected.length);
  expect(schedule.list(from, to)).toEqual(expected);
  expect(lastOccurrences(schedule, from, to, 3)).toEqual(expected.slice(-3));
}

test.each([
  ["America/New_York", "2027-03-14", "2027-11-07"],
  ["Europe/London", "2027-03-28", "2027-10-31"],
  ["Australia/Lord_Howe", "2027-04-04", "2027-10-03"],
  ["America/Santiago", "2027-04-04", "2027-09-05"],
  ["America/Nuuk", "2027-03-28", "2027-10-31"],
])("every minute around the clock changes of %s agrees", (timeZone, ...dates) => {
  const clock = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  for (const date of dates) {
    const ticks = range(-2160, 2160).map((minutes) => {
      const time = Date.parse(date) + minutes * MINUTE;
      return { time, reading: Date.parse(`${clock.format(time).replace(" ", "T")}Z`) };
    });
    expect(ticks.at(-1).reading - ticks[0].reading).not.toBe(3 * DAY);
    const fields = fc.tuple(
      field(0, 59),
      field(0, 23),
      mostlyAny(1, 31),
      fc.constant({ text: "*", values: range(1, 12) }),
      mostlyAny(0, 6),
    );
    fc.assert(
      fc.property(fields, (given) => expectAgreement(given, timeZone, ticks, MINUTE)),
      seeded(60),
    );
  }
});

test("every date of three years agrees, with L, W and #", () => {
  const ticks = range(0, 3 * 365).map((days) => ({
    time: Date.UTC(2027, 0, 1 + days),
    reading: Date.UTC(2027, 0, 1 + days),
  }));
  const midnight = [fc.constant({ text: "*/60", values: [0] }), fc.constant({ text: "0", values: [0] })];
  const days = [fc.oneof(mostlyAny(1, 31), specialDay), mostlyAny(1, 12), fc.oneof(mostlyAny(0, 6), specialWeekday)];
  fc.assert(
    fc.property(fc.tuple(...midnight, ...days), (given) => expectAgreement(given, "UTC", ticks, DAY)),
    seeded(150),
  );
});

test("any text is either explained or refused with a message", () => {
  const piece = fc.constantFrom(..."* * * * 0 1 2 7 15 31 99 , - / ? L W # H ( ) MON dec é".split(" "));
  const word = fc.oneof(fc.constant("*"), fc.constant("1"), fc.string({ unit: piece, minLength: 1, maxLength: 3 }));
  fc.assert(
    fc.property(fc.array(word, { minLength: 5, maxLength: 6 }), (words) => {
      let description;
      try {
        ({ description } = previewSchedule(
          { cron: words.join(" "), timezone: "UTC", seed: "s", anchorAt: 0 },
          1.8e12,
          1,
        ));
      } catch (error) {
        return void expect(error).toBeInstanceOf(ScheduleError);
      }
      expect(description).not.toMatch(/undefined|NaN|%s|^$/);
    }),
    seeded(5000),
  );
});
