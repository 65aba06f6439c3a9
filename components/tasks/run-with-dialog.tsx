"use client";

import { useState } from "react";
import { runTask } from "@/app/actions/runs";
import { usePreferences, useT } from "../shell/providers";
import { Dialog } from "../ui/dialog";
import { Field, InputField, Textarea } from "../ui/field";
import { fromLocalInput } from "../ui/format";
import { Notice } from "../ui/notice";
import { errorAt, type Refusal, useAction } from "../ui/use-action";
import type { TaskRef } from "./controls";

export function RunWithDialog({ task, onClose }: { task: TaskRef; onClose(): void }) {
  const t = useT();
  const { zone } = usePreferences();
  const { act, pending, router } = useAction();
  const [payload, setPayload] = useState("");
  const [time, setTime] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const submit = () =>
    act(
      () => runTask(task.id, { payload, runAt: fromLocalInput(time) }),
      (id) => router.push(`/runs/${id}`),
      setRefusal,
    );

  return (
    <Dialog
      title={t("Run {name}", { name: task.name })}
      description={t("A command gets the payload in BELFRY_PAYLOAD, a request as its body, and a module as data.")}
      confirm={t("Queue the run")}
      disabled={pending}
      onConfirm={submit}
      onClose={onClose}
    >
      <Field
        label={t("Payload")}
        hint={t("JSON. It may be left empty.")}
        error={t.server(errorAt(refusal, "payload") ?? "")}
      >
        {(control) => (
          <Textarea
            {...control}
            rows={5}
            className="font-mono"
            placeholder='{ "id": 42 }'
            value={payload}
            onChange={({ target }) => setPayload(target.value)}
          />
        )}
      </Field>
      <InputField
        label={t("Run at")}
        hint={t("In {zone}. Leave it empty to run now.", { zone })}
        error={t.server(errorAt(refusal, "runAt") ?? "")}
        type="datetime-local"
        value={time}
        onChange={({ target }) => setTime(target.value)}
      />
      {refusal?.errors.length === 0 && <Notice tone="bad">{t.server(refusal.detail)}</Notice>}
    </Dialog>
  );
}
