import { z } from "zod";
import { httpUrl, line, text } from "./fields";

export const NOTIFY_WHEN = ["failure", "finish", "keyword", "output"] as const;

const splitList = (value: unknown) =>
  typeof value === "string"
    ? value
        .split(/[,，;；\r\n]/)
        .map((item) => item.trim())
        .filter(Boolean)
    : value;

const asList = (value: unknown) => (typeof value === "string" ? (value === "never" ? [] : [value]) : value);

const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

// Loose on purpose: `root@localhost` is a real recipient. Nothing here can add a header or a second address.
const email = line(254).regex(/^(?!-)[^\s@<>(),;:"\\[\]]+@[^\s@<>(),;:"\\[\]]+$/, {
  error: (issue) => `"${String(issue.input)}" is not an e-mail address.`,
});

const words = z.array(z.string());

/** What the shorthands come to. */
const checkedNotify = z.object({
  when: z.array(z.enum(NOTIFY_WHEN)),
  keywords: words,
  ignoreCase: z.boolean(),
  emails: words,
  webhooks: words,
  channels: words,
  afterFailures: z.int(),
  repeat: z.boolean(),
  recovery: z.boolean(),
});

export const notifySchema = z
  .strictObject({
    when: z.preprocess(asList, z.array(z.enum(NOTIFY_WHEN)).overwrite(distinct)).optional(),
    keywords: z.preprocess(splitList, z.array(text().min(1).max(256)).max(100).overwrite(distinct)).default([]),
    ignoreCase: z.boolean().default(false),
    emails: z.preprocess(splitList, z.array(email).max(100).overwrite(distinct)).default([]),
    webhooks: z.array(httpUrl()).max(100).overwrite(distinct).default([]),
    channels: z.array(z.string()).max(0, "There are no named channels. Use emails or webhooks.").default([]),
    afterFailures: z.int().min(1).max(1000).default(1),
    repeat: z.boolean().default(true),
    recovery: z.boolean().default(false),
  })
  .refine((notify) => !notify.when?.includes("keyword") || notify.keywords.length > 0, {
    path: ["keywords"],
    message: "Give at least one keyword to look for.",
  })
  .transform(({ when, ...rest }) => ({ when: when ?? (hasRecipients(rest) ? ["failure" as const] : []), ...rest }))
  .pipe(checkedNotify);

export type Notify = z.output<typeof notifySchema>;

export const hasRecipients = (notify: { emails: string[]; webhooks: string[] }): boolean =>
  notify.emails.length + notify.webhooks.length > 0;

export const NO_MAIL_SERVER =
  "No mail server is set up, so this task's e-mail cannot be sent. Set SMTP_URL and MAIL_FROM, then restart Belfry.";
