"use client";

import { useEffect, useState } from "react";
import { explainSchedule } from "@/app/actions/tasks";
import type { Preview } from "@/lib/core/schedule/schema";
import { usePreferences, useT } from "../shell/providers";
import { clockTime, weekdayOf } from "../ui/format";
import { Notice } from "../ui/notice";
import { type Outcome, settle } from "../ui/use-action";

const PAUSE_MS = 150;

/** Asks the server, so that the answer comes from the code and the zone data that really schedule. */
export function usePreview(cron: string, timezone: string, task: string): Outcome<Preview> | undefined {
  const { locale } = usePreferences();
  const [outcome, setOutcome] = useState<Outcome<Preview>>();
  useEffect(() => {
    if (!cron.trim()) return setOutcome(undefined);
    let current = true;
    const request = { cron, timezone: timezone.trim() || undefined, task };
    const ask = () => settle(explainSchedule(request, locale)).then((found) => current && setOutcome(found));
    const timer = setTimeout(ask, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [cron, timezone, task, locale]);
  return outcome;
}

export function SchedulePreview({ preview: { description, next, warnings, timezone } }: { preview: Preview }) {
  const t = useT();
  const { zone, locale } = usePreferences();
  const zones = [...new Set([timezone, zone])];
  return (
    <>
      <section aria-label={t("What this schedule means")} className="rounded-md bg-sunken p-3">
        <p role="status" className="font-medium">
          {description}
        </p>
        <div className="mt-2 grid gap-3 sm:grid-cols-2">
          {next.length > 0 &&
            zones.map((shown) => (
              <div key={shown}>
                <h3 className="text-muted text-xs">
                  {shown === timezone
                    ? t("Next, in {zone}", { zone: shown })
                    : t("For you, in {zone}", { zone: shown })}
                </h3>
                <ol className="mt-1 tabular-nums">
                  {next.map((time) => (
                    <li key={time}>
                      <span className="inline-block w-10 text-muted">{weekdayOf(time, shown, locale)}</span>{" "}
                      {clockTime(time, shown)}
                    </li>
                  ))}
                </ol>
              </div>
            ))}
        </div>
      </section>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {t.server(warning)}
        </Notice>
      ))}
    </>
  );
}
