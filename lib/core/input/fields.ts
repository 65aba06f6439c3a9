import { z } from "zod";
import { byteLength, sizeInWords } from "../limits";
import { issue } from "../text/message";

/** Text that a database and a child process can both carry unchanged. */
export const text = () =>
  z
    .string()
    .refine((value) => !value.includes("\0"), issue("has_nul"))
    .refine((value) => value.isWellFormed(), issue("not_unicode"));

export const textUpTo = (bytes: number) =>
  text().refine((value) => byteLength(value) <= bytes, issue("too_many_bytes", { size: sizeInWords(bytes) }));

export const line = (length: number) =>
  text()
    .trim()
    .min(1)
    .refine(
      (value) => value.length <= length * 2 && [...value].length <= length,
      issue("too_many_characters", { limit: length }),
    )
    .refine((value) => !/(?!\0)\p{Cc}/u.test(value), issue("not_one_line"))
    .meta({ maxLength: length });

export const isHttpUrl = (value: string): boolean => /^https?:\/\//i.test(value) && URL.canParse(value);

export const httpUrl = (isValid = isHttpUrl) => line(8192).refine(isValid, issue("not_http_url"));

/** An instant that is kept as it was written, with its offset. */
export const isoText = () =>
  z.iso
    .datetime({ offset: true, error: issue("not_iso_time"), abort: true })
    .refine((value) => Date.parse(value) >= 0 && Date.parse(value) < Date.UTC(3000, 0), issue("year_out_of_range"));

export const instant = () => isoText().transform((value) => Date.parse(value));

/** A list that is refused for its length before any of its items is looked at. */
export const boundedList = (limit: number) => z.array(z.unknown()).max(limit);

export const priority = () => z.int32();
export const LOWEST_PRIORITY = 2 ** 31 - 1;

export const queueName = () => z.string().regex(/^[A-Za-z0-9][\w.-]{0,63}$/, issue("bad_queue_name"));

export const isoTime = (time: number): string => new Date(time).toISOString();

export const isoTimeOrNull = (time: number | null): string | null => (time === null ? null : isoTime(time));

export const looksLikeId = (value: string): boolean => /^[0-7][0-9A-HJKMNP-TV-Z]{25}$/i.test(value);

export const messageCode = z
  .string()
  .nullable()
  .describe("Names the text before it, if that is Belfry's own. Unlike the text, it is never reworded");
