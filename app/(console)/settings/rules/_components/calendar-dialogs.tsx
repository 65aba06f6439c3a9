"use client";

import { useState } from "react";
import { toast } from "sonner";
import { useTranslations } from "use-intl";
import { useLastSeen } from "@/app/(console)/settings/_components/use-last-seen";
import { loadCalendarFile, saveCalendar } from "@/app/(console)/settings/rules/actions";
import { usePreferences } from "@/components/shell/providers";
import { Only } from "@/components/shell/role";
import { Button } from "@/components/ui/button";
import { Checkbox, FieldError, FileInput, InputField, TextareaField } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { weekdayOf } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import type { Outcome } from "@/components/ui/use-action";
import { DAY, LIMITS, sizeInWords } from "@/lib/core/limits";
import { WEEKDAYS } from "@/lib/core/rules/calendar";
import type { Rule } from "@/lib/core/rules/rule";
import type { Locale } from "@/lib/core/text/locale";
import type { DialogProps } from "./parts";
import { EditNotices, namingItems } from "./parts";

type Calendar = Rule<"calendar">;

const A_MONDAY = Date.UTC(2024, 0, 1);

export const weekdayName = (day: (typeof WEEKDAYS)[number], locale: Locale): string =>
  weekdayOf(A_MONDAY + WEEKDAYS.indexOf(day) * DAY, "UTC", locale);

/** As a spreadsheet or a notice has them, if the year comes first. Any other order is ambiguous, and is refused. */
const readDates = (typed: string): string[] =>
  typed
    .normalize("NFKC")
    .split(/[\s,;、]+/)
    .filter(Boolean)
    .map((date) =>
      date.replace(
        /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?$/,
        (_, year, month, day) => `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`,
      ),
    );

export function CalendarDialog({ rule, latest, onClose }: DialogProps<Calendar>) {
  const t = useTranslations();
  const { locale } = usePreferences();
  const { seen, onRefused } = useLastSeen(latest);
  const { name = "", weekend = ["sat", "sun"], holidays = [], workdays = [], knownUntil } = rule ?? {};
  const defaultValues = {
    ...{ name, weekend: weekend as string[], knownUntil: knownUntil ?? "" },
    ...{ holidays: holidays.join("\n"), workdays: workdays.join("\n") },
  };
  async function submit({ name, weekend, knownUntil, ...typed }: typeof defaultValues) {
    const lists = { holidays: readDates(typed.holidays), workdays: readDates(typed.workdays) };
    const input = { ...lists, weekend, knownUntil: knownUntil || null };
    return namingItems(await saveCalendar(name, input, seen?.updatedAt ?? null), lists);
  }
  return (
    <FormDialog
      title={rule ? t("common.editName", { name }) : t("rules.addCalendar")}
      description={t("rules.calendarHint")}
      confirm={t("common.save")}
      {...{ defaultValues, submit, onRefused, onClose }}
    >
      {({ bind, form }) => (
        <>
          <EditNotices rule={rule} latest={latest} />
          {!rule && <InputField label={t("common.name")} {...bind("name")} />}
          <fieldset className="flex flex-wrap gap-x-4">
            <legend className="mb-1 font-medium">{t("rules.weekend")}</legend>
            {WEEKDAYS.map((day) => (
              <Checkbox key={day} label={weekdayName(day, locale)} value={day} {...form.register("weekend")} />
            ))}
          </fieldset>
          <div className="grid gap-4 sm:grid-cols-2">
            {(["holidays", "workdays"] as const).map((list) => (
              <TextareaField
                key={list}
                label={t(`rules.${list}`)}
                hint={t("rules.datesHint")}
                rows={4}
                className="!max-h-56 font-mono"
                {...bind(list)}
              />
            ))}
          </div>
          <InputField
            label={t("rules.knownUntil")}
            hint={t("rules.knownUntilHint")}
            type="date"
            {...bind("knownUntil")}
          />
        </>
      )}
    </FormDialog>
  );
}

/** With no `name`, it asks for one. `taken` are those of the calendars that there are. */
function ImportDialog({ name = "", taken = [], onClose }: { name?: string; taken?: string[]; onClose(): void }) {
  const t = useTranslations();
  const [file, setFile] = useState<File>();
  const isTooLarge = file !== undefined && file.size > LIMITS.fileBytes;
  const tooLarge = t("rules.fileTooLarge", { size: sizeInWords(LIMITS.fileBytes) });
  async function submit(values: { name: string }): Promise<Outcome<Calendar>> {
    if (!file || isTooLarge) return { ok: false, status: 422, detail: t("rules.chooseFile"), errors: [] };
    return loadCalendarFile(values.name, new Uint8Array(await file.arrayBuffer()));
  }
  const announce = ({ holidays, workdays }: Calendar) =>
    toast.success(t("rules.imported", { holidays: holidays.length, workdays: workdays.length }));
  return (
    <FormDialog
      title={t("rules.importFile")}
      description={t("rules.importHint")}
      confirm={t("rules.import")}
      defaultValues={{ name }}
      onDone={announce}
      {...{ submit, onClose }}
    >
      {({ bind, values }) => (
        <>
          {!name && <InputField label={t("common.name")} {...bind("name")} />}
          {taken.includes(values.name.trim()) && <Notice tone="warn">{t("rules.replacesHolidays")}</Notice>}
          <FileInput
            aria-label={t("rules.icsFile")}
            accept=".ics,.ical,.ifb,text/calendar"
            onChange={({ target }) => setFile(target.files?.[0])}
          />
          {isTooLarge && <FieldError>{tooLarge}</FieldError>}
        </>
      )}
    </FormDialog>
  );
}

export function ImportButton(props: { name?: string; taken?: string[] }) {
  const t = useTranslations();
  const [isOpen, open] = useState(false);
  return (
    <Only for="editor">
      <Button onClick={() => open(true)}>{t("rules.importFile")}</Button>
      {isOpen && <ImportDialog {...props} onClose={() => open(false)} />}
    </Only>
  );
}
