"use client";

import { useTranslations } from "use-intl";
import { Card } from "@/components/ui/card";
import { duration } from "@/components/ui/format";
import type { Backoff } from "@/lib/core/runs/backoff";
import { ATTEMPT_DEFAULTS } from "@/lib/core/tasks/options";
import { Choice, Folded, Line, Row, useDraft } from "./controls";
import { type PathOf, valueAt } from "./draft";
import { backoffNames, retryWaits } from "./options";
import { toNumber } from "./typed";

function NoRetryField({ type }: { type: string }) {
  const t = useTranslations();
  if (type === "shell")
    return <Line path="noRetryOn.exitCodes" label={t("request.noRetryExitCodes")} placeholder="2, 64" mono />;
  if (type === "http")
    return <Line path="noRetryOn.httpStatus" label={t("request.noRetryStatuses")} placeholder="400-499" mono />;
  return <Line path="noRetryOn.errors" label={t("request.noRetryErrors")} placeholder="ZodError" mono />;
}

/** Of a task or a step, whose action has this type. */
export function AttemptFields({ type }: { type: string }) {
  const t = useTranslations();
  const { draft, defaults, errorOf } = useDraft();
  const number = (path: PathOf<string>) => Number(toNumber(String(valueAt(draft, path))) ?? valueAt(defaults, path));
  const rule = {
    retries: number("retries"),
    backoff: draft.backoff as Backoff,
    retryIntervalSeconds: number("retryIntervalSeconds"),
    maxRetryIntervalSeconds: number("maxRetryIntervalSeconds"),
  };
  const timeout = Number(toNumber(draft.timeoutSeconds) ?? ATTEMPT_DEFAULTS.timeoutSeconds);
  const readable =
    Number.isInteger(rule.retries) && rule.retryIntervalSeconds >= 0 && rule.maxRetryIntervalSeconds >= 0;
  const timeoutHint =
    timeout > 0 ? t("form.spanForEachAttempt", { span: duration(t, timeout * 1000) }) : t("form.span0IsNoTimeout");

  return (
    <>
      <Row>
        <Line path="timeoutSeconds" label={t("form.timeoutSeconds")} hint={timeoutHint} inputMode="decimal" />
        <Line path="retries" label={t("common.retries")} hint={t("form.triesAfterFirst")} inputMode="numeric" />
      </Row>
      {(rule.retries > 0 || errorOf("retryIntervalSeconds") || errorOf("maxRetryIntervalSeconds")) && (
        <Row>
          <Line path="retryIntervalSeconds" label={t("form.retryIntervalSeconds")} inputMode="decimal" />
          <Choice path="backoff" label={t("form.backoff")} options={backoffNames(t)} />
          <Line path="maxRetryIntervalSeconds" label={t("form.longestWaitSeconds")} inputMode="decimal" />
        </Row>
      )}
      {rule.retries > 0 && readable && (
        <p role="status" className="rounded-md bg-sunken px-3 py-2 tabular-nums">
          {t("form.waitsBetweenAttempts", { waits: retryWaits(t, rule) })}{" "}
        </p>
      )}
      {rule.retries > 0 && <NoRetryField type={type} />}
    </>
  );
}

export function RetrySection() {
  const t = useTranslations();
  const { draft, errorOf } = useDraft();
  const isWorkflow = draft.action.type === "workflow";
  return (
    <Card title={isWorkflow ? t("tasks.timeout") : t("form.timeoutAndRetries")}>
      {isWorkflow ? (
        <Line
          path="timeoutSeconds"
          label={t("form.timeoutSeconds")}
          hint={t("workflows.timeoutHint")}
          inputMode="decimal"
        />
      ) : (
        <AttemptFields type={draft.action.type} />
      )}
      {(draft.cron.trim() || errorOf("pauseAfterFailures")) && (
        <Folded title={t("form.stopTaskThatKeepsFailing")} paths={["pauseAfterFailures"]}>
          <Line
            path="pauseAfterFailures"
            label={t("form.disableItAfterThisMany")}
            hint={t("form.itsRecipientsAreTold")}
            inputMode="numeric"
          />
        </Folded>
      )}
    </Card>
  );
}
