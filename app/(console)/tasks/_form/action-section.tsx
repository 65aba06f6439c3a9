"use client";

import { useTranslations } from "use-intl";
import { Card } from "@/components/ui/card";
import { FieldError, Segments } from "@/components/ui/field";
import { actionNames } from "@/components/workflows/kinds";
import { usualTimeout } from "@/lib/core/tasks/options";
import { shebangOf } from "@/lib/core/tasks/shebang";
import { Folded, Line, Lines, PairList, Row, Tick, useDraft } from "./controls";
import { followsShebang } from "./draft";
import { HttpFields } from "./http-fields";

function Folder() {
  const t = useTranslations();
  return <Line path="action.cwd" label={t("form.workingFolder")} placeholder="~" mono />;
}

function Variables() {
  const t = useTranslations();
  return <PairList path="action.env" label={t("form.environmentVariables")} add={t("form.addVariable")} />;
}

function ShellFields() {
  const t = useTranslations();
  const { draft, change } = useDraft();
  const hasShebang = shebangOf(draft.action.command) !== undefined;
  const shellHint = hasShebang && draft.action.shebang ? t("form.notUsed") : undefined;
  return (
    <>
      <Lines
        path="action.command"
        label={t("common.command")}
        hint={t("form.itSucceedsIfItExits")}
        onChange={({ target }) => {
          change("action.shebang", followsShebang(draft, target.value));
          change("action.command", target.value);
        }}
        rows={3}
        mono
      />
      {hasShebang && <Tick path="action.shebang" label={t("form.followLineShebang")} />}
      <Folded
        title={t("form.folderVariablesInputAndUser")}
        paths={["action.cwd", "action.shell", "action.user", "action.env", "action.stdin"]}
      >
        <Row>
          <Folder />
          <Line path="action.shell" label={t("form.shellProgram")} hint={shellHint} mono />
          <Line path="action.user" label={t("form.runAsUser")} hint={t("form.belfryMustRunAsRoot")} />
        </Row>
        <Variables />
        <Lines path="action.stdin" label={t("form.standardInput")} mono />
      </Folded>
    </>
  );
}

function ModuleFields() {
  const t = useTranslations();
  const hint = t("form.javascriptFileOnExecutorHost");
  return (
    <>
      <Line path="action.file" label={t("form.file")} hint={hint} placeholder="/srv/app/jobs/report.js" mono />
      <Tick path="action.warm" label={t("request.keepWarm")} />
      <Folded title={t("form.folderAndVariables")} paths={["action.cwd", "action.env"]}>
        <Folder />
        <Variables />
      </Folded>
    </>
  );
}

function HeartbeatFields() {
  const t = useTranslations();
  return (
    <>
      <p className="text-muted">{t("endpoints.heartbeatHint")}</p>
      <Line
        path="action.graceSeconds"
        label={t("form.graceSeconds")}
        hint={t("endpoints.graceHint")}
        inputMode="decimal"
      />
      <Lines path="action.command" label={t("endpoints.itsCommand")} hint={t("endpoints.commandHint")} mono />
    </>
  );
}

export function ActionFields({ type }: { type: string }) {
  const t = useTranslations();
  if (type === "heartbeat") return <HeartbeatFields />;
  if (type === "worker") return <p className="text-muted">{t("form.yourOwnProgramRunsIt")}</p>;
  return type === "shell" ? <ShellFields /> : type === "http" ? <HttpFields /> : type === "module" && <ModuleFields />;
}

const SECRETS_NAMED = 8;

export function ActionSection({ secrets }: { secrets: string[] }) {
  const t = useTranslations();
  const { draft, errorOf, change } = useDraft();
  const type = draft.action.type;
  function changeType(chosen: string): void {
    if (draft.timeoutSeconds === String(usualTimeout(type))) change("timeoutSeconds", String(usualTimeout(chosen)));
    change("action.type", chosen);
  }
  return (
    <Card title={t("form.whatToRun")} className="lg:col-span-2">
      <Line path="name" label={t("common.name")} />
      <Segments<string>
        label={t("common.type")}
        value={type}
        options={{ ...actionNames(t), workflow: t("workflows.workflow"), heartbeat: t("endpoints.heartbeat") }}
        onChange={changeType}
      />
      {errorOf("action.type") && <FieldError>{errorOf("action.type")}</FieldError>}
      <ActionFields type={type} />
      {type !== "worker" && type !== "heartbeat" && secrets.length > 0 && (
        <p className="wrap-anywhere text-muted text-xs">
          {type === "http" ? t("form.secretsForUrlHeaders") : t("form.secretsForEnvironmentVariables")}{" "}
          <code>
            {secrets
              .slice(0, SECRETS_NAMED)
              .map((name) => `{{secret.${name}}}`)
              .join(" ")}
          </code>
          {secrets.length > SECRETS_NAMED && " …"}
        </p>
      )}
    </Card>
  );
}
