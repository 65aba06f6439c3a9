"use client";

import { UserCheck } from "lucide-react";
import { useTranslations } from "use-intl";
import { StateIcon, stepStateNames } from "@/components/runs/state";
import { Card } from "@/components/ui/card";
import { Took } from "@/components/ui/time";
import { useQuery } from "@/components/ui/use-query";
import type { GraphNode } from "@/components/workflows/graph";
import { StepGraph } from "@/components/workflows/lazy-graph";
import type { Run, RunStep } from "@/lib/core/runs/run";
import { isFailure, isFinal } from "@/lib/core/runs/run";
import type { StepOutline } from "@/lib/core/workflows/outline";

export const isAsking = ({ reasonCode }: Pick<RunStep, "reasonCode">) => reasonCode === "awaiting_approval";

function StepNote({ step }: { step: Omit<RunStep, "result"> }) {
  const t = useTranslations();
  const { state, items, startedAt, finishedAt, keptFrom } = step;
  if (isAsking(step)) return t("workflows.needsApproval");
  if (keptFrom) return t("workflows.kept");
  return (
    <>
      {stepStateNames(t)[state]}
      {items && state !== "succeeded" && ` ${isFailure(state) ? items.failed : items.ended}/${items.total}`}
      {startedAt && (
        <>
          {" · "}
          <Took from={startedAt} to={finishedAt} />
        </>
      )}
    </>
  );
}

export function RunGraph({ run, outline, selected }: { run: Run; outline: StepOutline[]; selected?: string }) {
  const t = useTranslations();
  const { change } = useQuery();
  const { steps = [] } = run;
  const needsOf = new Map(outline.map(({ name, needs }) => [name, needs]));
  const nodes = steps.map((step): GraphNode => {
    const { name, state } = step;
    const isIdle = state === "waiting" || state === "skipped";
    return {
      ...{ id: name, name, needs: needsOf.get(name) ?? [], note: <StepNote step={step} /> },
      icon: isAsking(step) ? <UserCheck className="text-warn" /> : <StateIcon state={state} />,
      tone: isAsking(step) ? "warn" : isIdle ? "idle" : isFailure(state) ? "bad" : undefined,
    };
  });
  const ended = steps.filter(({ state }) => isFinal(state)).length;
  return (
    <Card
      title={t("workflows.steps")}
      aside={<span className="text-muted">{t("workflows.endedOf", { ended, total: steps.length })}</span>}
    >
      <StepGraph nodes={nodes} selected={selected} onSelect={(step) => change({ step, state: null })} />
    </Card>
  );
}
