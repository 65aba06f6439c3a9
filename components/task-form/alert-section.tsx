"use client";

import { NO_MAIL_SERVER, NOTIFY_WHEN } from "@/lib/core/notify";
import { useT } from "../shell/providers";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { Folded, Line, Lines, Tick, useForm } from "./controls";
import { alertNames } from "./options";

export function AlertSection({ canSendMail }: { canSendMail: boolean }) {
  const t = useT();
  const { draft, errors } = useForm();
  const wanted = NOTIFY_WHEN.some((event) => draft[`notify.when.${event}`]);
  return (
    <Card title={t("Alerts")}>
      <fieldset className="flex min-w-0 flex-wrap gap-x-6 gap-y-1">
        <legend className="sr-only">{t("When to send an alert")}</legend>
        {NOTIFY_WHEN.map((event) => (
          <Tick key={event} path={`notify.when.${event}`} label={alertNames(t)[event]} />
        ))}
      </fieldset>
      {!wanted && <p className="text-muted">{t("With none of these, nobody is ever alerted.")}</p>}
      {draft["notify.when.keyword"] && (
        <div className="flex flex-col gap-2">
          <Lines
            path="notify.keywords"
            label={t("Keywords")}
            hint={t("Any of them, anywhere in the output. Separate them with commas or new lines.")}
            rows={1}
          />
          <Tick path="notify.ignoreCase" label={t("Ignore case")} />
        </div>
      )}
      {(wanted || errors["notify.emails"] || errors["notify.webhooks"]) && (
        <>
          <Lines
            path="notify.emails"
            label={t("E-mail addresses")}
            hint={t("Separate them with commas or new lines.")}
            rows={1}
          />
          {!canSendMail && draft["notify.emails"].trim() && <Notice tone="warn">{t.server(NO_MAIL_SERVER)}</Notice>}
          <Lines
            path="notify.webhooks"
            label={t("Webhook URLs")}
            hint={t("One on each line. Each gets a POST with JSON.")}
            rows={1}
            mono
          />
        </>
      )}
      {(draft["notify.when.failure"] || errors["notify.afterFailures"]) && (
        <Folded title={t("Fewer failure alerts")} paths={["notify.afterFailures", "notify.repeat", "notify.recovery"]}>
          <Line
            path="notify.afterFailures"
            label={t("Alert after this many failed runs in a row")}
            inputMode="numeric"
          />
          <div>
            <Tick path="notify.repeat" label={t("Alert again for each further failure")} />
            <Tick path="notify.recovery" label={t("Alert when it succeeds again")} />
          </div>
        </Folded>
      )}
    </Card>
  );
}
