"use client";

import { Pause, Play } from "lucide-react";
import { setPaused } from "@/app/actions/settings";
import type { ApiToken } from "@/lib/auth/tokens";
import type { Settings } from "@/lib/config/settings";
import { MiB } from "@/lib/core/limits";
import { useT } from "../shell/providers";
import { useStatus } from "../shell/status";
import { Button } from "../ui/button";
import { Card, Facts, PageHeader } from "../ui/card";
import { useAction } from "../ui/use-action";
import { Password } from "./password";
import { Tokens } from "./tokens";

type Props = Pick<Settings, "timezone" | "retention"> & {
  email: string;
  tokens: ApiToken[];
  canSendMail: boolean;
  database: string;
};

export function SettingsPage({ email, tokens, timezone, retention, canSendMail, database }: Props) {
  const t = useT();
  const { act, pending } = useAction();
  const { paused, schedulers } = useStatus().status;
  const pause = (
    <Button disabled={pending} onClick={() => act(() => setPaused(!paused))}>
      {paused ? <Play /> : <Pause />} {paused ? t("Resume Belfry") : t("Pause Belfry")}
    </Button>
  );
  const kept = t(
    "{days, plural, one {# day} other {# days}}, and always a task's newest {runs, plural, one {run} other {# runs}}. Output: up to {size, number} MiB in all.",
    {
      days: retention.days,
      runs: retention.keepRuns,
      size: retention.outputBytes / MiB,
    },
  );
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-4">
      <PageHeader title={t("Settings")} />
      <Card title={t("This instance")} aside={pause}>
        <p className="text-muted">
          {t(
            "While Belfry is paused, no run starts and no alert is sent. Work under way goes on. On resuming, each task follows its catch-up policy.",
          )}
        </p>
        <Facts
          facts={[
            [
              t("Schedulers"),
              schedulers.map(({ name, queues }) => `${name} (${queues.join(", ")})`).join("\n") || t("None"),
            ],
            [t("Database"), database === "mysql" ? "MySQL" : "SQLite"],
            [t("Mail server"), canSendMail ? t("Set up") : t("None. Set SMTP_URL and MAIL_FROM to send e-mail.")],
            [t("Default time zone"), timezone],
            [t("History"), kept],
          ]}
        />
      </Card>
      <Tokens tokens={tokens} />
      <Password email={email} />
    </div>
  );
}
