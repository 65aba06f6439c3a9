"use client";

import { History } from "lucide-react";
import { useId } from "react";
import type { Page } from "@/lib/core/paging";
import type { RunLine } from "@/lib/runs/line";
import { usePreferences, useT } from "../shell/providers";
import { useLiveData } from "../shell/status";
import { ButtonLink } from "../ui/button";
import { Card, PageHeader } from "../ui/card";
import { Empty } from "../ui/empty";
import { Field, Select } from "../ui/field";
import { SettlingInput } from "../ui/filters";
import { fromLocalInput, toLocalInput } from "../ui/format";
import { useQuery } from "../ui/use-query";
import { RunTable } from "./run-table";
import { stateFilters } from "./state";

export function RunListPage({ runs, tags, names }: { runs: Page<RunLine>; tags: string[]; names: string[] }) {
  const t = useT();
  const { zone } = usePreferences();
  const { query, change, loading } = useQuery();
  const suggestions = useId();
  useLiveData(query.cursor || loading ? null : 3000);

  const choice = (name: string, label: string, options: [string, string][]) => (
    <Field label={label}>
      {(control) => (
        <Select
          {...control}
          options={options}
          value={query[name] ?? ""}
          onChange={({ target }) => change({ [name]: target.value })}
        />
      )}
    </Field>
  );
  const text = (name: string, label: string, list?: string) => (
    <Field label={label}>
      {(control) => (
        <SettlingInput {...control} list={list} value={query[name]} onSettled={(value) => change({ [name]: value })} />
      )}
    </Field>
  );
  const time = (name: string, label: string) => (
    <Field label={label} className="max-sm:col-span-2">
      {(control) => (
        <SettlingInput
          {...control}
          type="datetime-local"
          min="1971-01-01T00:00"
          max="2998-01-01T00:00"
          value={query[name] && toLocalInput(query[name], zone)}
          // A year passes through 0002 and 0020 as it is typed.
          onSettled={(value) =>
            (value === "" || (value > "1971" && value < "2999")) && change({ [name]: fromLocalInput(value) })
          }
        />
      )}
    </Field>
  );

  return (
    <>
      <PageHeader title={t("Runs")} />
      <search className="grid grid-cols-2 gap-3 md:grid-cols-3 xl:grid-cols-6">
        {choice("state", t("State"), stateFilters(t))}
        {text("task", t("Task"), suggestions)}
        {choice("tag", t("Tag"), [["", t("Any tag")], ...tags.map((tag): [string, string] => [tag, tag])])}
        {text("queue", t("Queue"))}
        {time("from", t("From"))}
        {time("to", t("To"))}
        <datalist id={suggestions}>
          {names.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </search>
      <Card flush>
        {runs.items.length > 0 ? (
          <RunTable runs={runs} withTask />
        ) : Object.keys(query).length > 0 ? (
          <Empty
            icon={<History />}
            title={t("No run matches")}
            hint={query.task && t("The task filter takes a whole name.")}
          >
            <ButtonLink href="/runs">{t("Clear the filters")}</ButtonLink>
          </Empty>
        ) : (
          <Empty
            icon={<History />}
            title={t("Nothing has run yet")}
            hint={t("A run appears here as soon as it is due.")}
          >
            <ButtonLink href="/tasks">{t("Go to the tasks")}</ButtonLink>
          </Empty>
        )}
      </Card>
    </>
  );
}
