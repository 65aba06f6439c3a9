"use client";

// Fields that are bound to the draft by their path.

import { ChevronRight, Plus, X } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, useContext, useEffect, useRef, useState } from "react";
import { type FieldPathValue, get, useFormContext } from "react-hook-form";
import { useTranslations } from "use-intl";
import { Button, IconButton } from "@/components/ui/button";
import {
  Checkbox,
  Field,
  FieldError,
  type FieldProps,
  Input,
  SelectField,
  Textarea,
  TextareaField,
} from "@/components/ui/field";
import type { Fields } from "./draft";
import { type Draft, type Path, type PathOf, valueAt } from "./draft";
import type { Pairs } from "./typed";

/** The draft of a task with every default. */
export const DefaultsContext = createContext<Draft | undefined>(undefined);

const WithinContext = createContext<{ prefix: string; blank: object } | undefined>(undefined);

/** Binds the fields inside it to one step or parameter. `blank` is that with every default. */
export const Within = ({ children, ...part }: { prefix: string; blank: object; children: ReactNode }) => (
  <WithinContext value={part}>{children}</WithinContext>
);

export function useDraft() {
  const { watch, setValue, clearErrors, getFieldState, formState } = useFormContext();
  const part = useContext(WithinContext);
  const whole = watch();
  const draft = (part ? { ...whole, ...get(whole, part.prefix) } : whole) as Fields;
  const fullPath = (path: Path) => (part ? `${part.prefix}.${path}` : path);
  return {
    draft,
    defaults: { ...(useContext(DefaultsContext) ?? draft), ...part?.blank },
    errorOf: (path: Path): string | undefined => getFieldState(fullPath(path), formState).error?.message,
    hasError: (path: Path): boolean => getFieldState(fullPath(path), formState).invalid,
    change<At extends Path>(path: At, value: FieldPathValue<Fields, At>): void {
      setValue(fullPath(path), value as unknown);
      clearErrors(fullPath(path));
    },
  };
}

type Bound = FieldProps & { path: PathOf<string>; mono?: boolean };

/** `error` is shown where the last save found none. */
function useBinding({ path, error }: Pick<Bound, "path" | "error">) {
  const { draft, errorOf, change } = useDraft();
  const onChange = ({ target }: { target: { value: string } }) => change(path, target.value);
  return { name: path, value: String(valueAt(draft, path)), error: errorOf(path) ?? error, onChange };
}

export function Line({ path, label, hint, error, className, mono, ...props }: Bound & ComponentProps<"input">) {
  const { error: shown, ...binding } = useBinding({ path, error });
  return (
    <Field {...{ label, hint, className }} error={shown}>
      {(control) => <Input {...control} {...binding} {...props} className={mono ? "font-mono" : undefined} />}
    </Field>
  );
}

export const Lines = ({ path, mono, ...props }: Bound & ComponentProps<"textarea">) => (
  <TextareaField {...useBinding({ path })} {...props} className={mono ? "font-mono" : undefined} />
);

export const Choice = ({ path, options, error, ...field }: Bound & { options: Record<string, string> }) => (
  <SelectField {...field} {...useBinding({ path, error })} options={Object.entries(options)} />
);

export function Tick({ path, label }: { path: PathOf<boolean>; label: string }) {
  const { draft, errorOf, change } = useDraft();
  return (
    <div>
      <Checkbox
        label={label}
        name={path}
        checked={valueAt(draft, path) === true}
        aria-invalid={errorOf(path) ? true : undefined}
        onChange={({ target }) => change(path, target.checked)}
      />
      {errorOf(path) && <FieldError>{errorOf(path)}</FieldError>}
    </div>
  );
}

export function PairList({
  path,
  label,
  hint,
  add,
}: {
  path: "action.env" | "action.headers" | "action.form" | "action.expect.json" | "payload";
  label: string;
  hint?: string;
  add: string;
}) {
  const t = useTranslations();
  const { draft, errorOf, change } = useDraft();
  const pairs: Pairs = get(draft, path);
  const set = (index: number, ...replacement: Pairs) => change(path, pairs.toSpliced(index, 1, ...replacement));
  const addButton = useRef<HTMLButtonElement>(null);
  function remove(index: number): void {
    set(index);
    // The last row's button goes away, and would take the focus with it.
    if (index === pairs.length - 1) addButton.current?.focus();
  }
  return (
    <fieldset className="flex min-w-0 flex-col items-start gap-2">
      <legend className="mb-1 font-medium">{label}</legend>
      {hint && <p className="text-muted text-xs">{hint}</p>}
      {pairs.map(([name, value], index) => {
        const row = { label, number: index + 1 };
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row has nothing but its place
          <div key={index} className="grid w-full grid-cols-[minmax(0,2fr)_minmax(0,3fr)_auto] gap-2 font-mono">
            <Input
              aria-label={t("form.label", row)}
              aria-invalid={errorOf(path) ? true : undefined}
              autoFocus={!name && !value}
              value={name}
              onChange={({ target }) => set(index, [target.value, value])}
            />
            <Textarea
              aria-label={t("form.labelValue", row)}
              rows={1}
              value={value}
              onChange={({ target }) => set(index, [name, target.value])}
            />
            <IconButton label={t("form.labelRemove", row)} onClick={() => remove(index)}>
              <X />
            </IconButton>
          </div>
        );
      })}
      {errorOf(path) && <FieldError>{errorOf(path)}</FieldError>}
      <Button ref={addButton} onClick={() => set(pairs.length, ["", ""])}>
        <Plus /> {add}
      </Button>
    </fieldset>
  );
}

/** Rare options. They start open if one of them is in use, and open when one is at fault. */
export function Folded({ title, paths, children }: { title: string; paths: Path[]; children: ReactNode }) {
  const { draft, defaults, hasError } = useDraft();
  const inUse = paths.some((path) => JSON.stringify(valueAt(defaults, path)) !== JSON.stringify(valueAt(draft, path)));
  const [open, setOpen] = useState(inUse);
  // Someone else's change may have been merged in.
  useEffect(() => setOpen((was) => was || inUse), [inUse]);
  const atFault = paths.some(hasError);
  return (
    <details className="group" open={open || atFault} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="flex w-fit list-none items-center gap-1 rounded font-medium text-muted hover:text-ink">
        <ChevronRight className="group-open:rotate-90" /> {title}
      </summary>
      <div className="mt-4 flex flex-col gap-4">{children}</div>
    </details>
  );
}

export const Row = ({ children }: { children: ReactNode }) => (
  <div className="grid gap-4 sm:auto-cols-fr sm:grid-flow-col">{children}</div>
);
