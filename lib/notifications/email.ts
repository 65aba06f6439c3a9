import { hostname } from "node:os";
import { stripVTControlCharacters } from "node:util";
import { createTransport } from "nodemailer";
import type { Settings } from "@/lib/config/settings";
import { counted } from "@/lib/core/words";
import type { Channel, Message } from "./message";
import { SEND_TIMEOUT_MS } from "./outbox";

function headline({ event, task, run, matchedKeywords }: Message): string {
  const ending = run.state === "lost" || run.state === "cancelled" ? `was ${run.state}` : run.state.replace("_", " ");
  const news = {
    failure: ending,
    recovery: "has recovered",
    keyword: `matched ${matchedKeywords.map((keyword) => `"${keyword}"`).join(", ")}`,
    output: `${ending}, with output`,
    finish: ending,
  };
  return `${task.name} ${news[event]}`;
}

function body(message: Message): string {
  const { task, run, output, url } = message;
  const facts = {
    Task: task.name,
    State: `${run.state}, after ${counted(run.attempts.length, "attempt")}`,
    Cause: run.attempts.at(-1)?.error,
    Note: run.reason === run.attempts.at(-1)?.error ? null : run.reason,
    "Scheduled for": run.scheduledFor,
    Finished: run.finishedAt,
    Remark: task.remark,
    Run: url,
  };
  const lines = Object.entries(facts).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
  const tail = output ? ["", "The end of its output:", "", output] : [];
  const text = stripVTControlCharacters([`${headline(message)}.`, "", ...lines, ...tail].join("\n"));
  return text.replace(/\r\n?/g, "\n").replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD");
}

function transportFor(smtpUrl: string) {
  if (smtpUrl.startsWith("sendmail:")) {
    return createTransport({ sendmail: true, newline: "unix", path: new URL(smtpUrl).pathname || "sendmail" });
  }
  const timeout = SEND_TIMEOUT_MS / 2;
  return createTransport({
    url: smtpUrl,
    connectionTimeout: timeout,
    greetingTimeout: timeout,
    socketTimeout: timeout,
  });
}

export function emailChannel({ smtpUrl, mailFrom }: Settings): Channel {
  const transport = smtpUrl ? transportFor(smtpUrl) : undefined;
  return async (recipient, message) => {
    if (!transport) throw new Error("No mail server is set up. Set SMTP_URL and MAIL_FROM, then restart Belfry.");
    await transport.sendMail({
      from: mailFrom ?? `Belfry <belfry@${hostname()}>`,
      to: recipient,
      subject: `[Belfry] ${headline(message)}`,
      text: body(message),
      // The same for every try, so that a mailbox can tell a repeat.
      messageId: `<${message.id}@belfry>`,
      headers: { "Auto-Submitted": "auto-generated" },
    });
  };
}
