"use client";

import { useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { useTranslations } from "use-intl";
import { explainPayload, runTask } from "@/app/(console)/runs/actions";
import { usePreferences } from "@/components/shell/providers";
import { Dialog } from "@/components/ui/dialog";
import { InputField, SelectField, TextareaField } from "@/components/ui/field";
import { fromLocalInput } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import type { Refusal } from "@/components/ui/use-action";
import { errorAt, useAction } from "@/components/ui/use-action";
import { useAnswer } from "@/components/ui/use-answer";
import type { Parameter } from "@/lib/core/parameters/parameter";
import { typedDefault } from "@/lib/core/parameters/parameter";
import { useRunOptions } from "./run-options";
import { RunWithDialog } from "./run-with-dialog";
import type { TaskRef } from "./task-ref";

type FieldOf = { parameter: Parameter; value: string; error?: string; onChange(value: string): void };

function ParameterField({ parameter, value, error, onChange }: FieldOf) {
  const t = useTranslations();
  const { name, type, label, description, required, min, max, options = [] } = parameter;
  const range = [
    min !== undefined && t("parameters.atLeast", { min }),
    max !== undefined && t("parameters.atMost", { max }),
  ];
  const isOptional = !required && parameter.default == null;
  const props = {
    ...{ label: label || name, error, value, "aria-required": required },
    hint: [description, ...range, isOptional && t("parameters.optional")].filter(Boolean).join(" ") || undefined,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  if (type === "choice" || type === "boolean") {
    const choices: [string, string][] =
      type === "choice"
        ? options.map((one) => [one, one])
        : [
            ["true", t("parameters.yes")],
            ["false", t("parameters.no")],
          ];
    return <SelectField {...props} options={parameter.default == null ? [["", ""], ...choices] : choices} />;
  }
  if (type === "text" || type === "json")
    return <TextareaField {...props} rows={3} className={type === "json" ? "font-mono" : undefined} />;
  // A number field would drop what it cannot read, and change its value on a scroll.
  const inputMode = (min ?? -1) < 0 ? undefined : type === "integer" ? "numeric" : "decimal";
  return <InputField {...props} type={type === "date" ? "date" : "text"} inputMode={inputMode} />;
}

/** The form for one run of a task that has parameters. */
function ParameterDialog({
  task,
  parameters,
  takesKey,
  onClose,
}: {
  task: TaskRef;
  parameters: Parameter[];
  takesKey: boolean;
  onClose(): void;
}) {
  const t = useTranslations();
  const { zone } = usePreferences();
  const { act, pending, router } = useAction();
  const [params, setParams] = useState(() =>
    Object.fromEntries(parameters.map((one) => [one.name, typedDefault(one)])),
  );
  const [runAt, setRunAt] = useState("");
  const more = useRunOptions(task.id, takesKey);
  const [refusal, setRefusal] = useState<Refusal>();
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (refusal) fields.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [refusal]);
  const errorOf = ({ name }: Parameter) => errorAt(refusal, `payload.${name}`);
  const submit = () =>
    act(
      () => runTask(task.id, { params, runAt: fromLocalInput(runAt), ...more.options }),
      (id) => router.push(`/runs/${id}`),
      setRefusal,
    );
  return (
    <Dialog
      title={t("tasks.runName", { name: task.name })}
      description={t("parameters.checkedBeforeRun")}
      confirm={t("tasks.queueRun")}
      disabled={pending}
      onConfirm={submit}
      onClose={onClose}
    >
      <div ref={fields} className="flex flex-col gap-4">
        {parameters.map((parameter) => (
          <ParameterField
            key={parameter.name}
            parameter={parameter}
            value={params[parameter.name] ?? ""}
            error={errorOf(parameter)}
            onChange={(value) => setParams({ ...params, [parameter.name]: value })}
          />
        ))}
      </div>
      {more.fields}
      <details>
        <summary className="w-fit rounded font-medium text-muted">{t("parameters.later")}</summary>
        <InputField
          className="mt-2"
          label={t("tasks.runAt")}
          hint={t("tasks.inZone", { zone })}
          type="datetime-local"
          value={runAt}
          onChange={({ target }) => setRunAt(target.value)}
        />
      </details>
      {refusal && !parameters.some(errorOf) && <Notice tone="bad">{refusal.detail}</Notice>}
    </Dialog>
  );
}

/** A list knows only that a task has parameters, so they are read when the form opens. */
export function RunForm({ task, onClose }: { task: TaskRef; onClose(): void }) {
  const { answer } = useAnswer(explainPayload, task.hasParameters ? [task.id] : undefined);
  const failure = answer?.ok === false ? answer.detail : undefined;
  useEffect(() => {
    if (!failure) return;
    toast.error(failure);
    onClose();
  }, [failure, onClose]);
  if (!task.hasParameters) return <RunWithDialog task={task} onClose={onClose} />;
  return answer?.ok && <ParameterDialog task={task} {...answer.value} onClose={onClose} />;
}
