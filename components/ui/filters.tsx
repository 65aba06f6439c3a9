"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { ButtonLink } from "./button";
import { Input } from "./field";

const PAUSE_MS = 250;

type Props = Omit<ComponentProps<"input">, "value"> & { value?: string; onSettled(value: string): void };

/** Passes on what was typed once the typing pauses, and follows `value` when that changes for another reason. */
export function SettlingInput({ value = "", onSettled, ...props }: Props) {
  const [typed, setTyped] = useState<string>();
  const settle = useEffectEvent((text: string) => onSettled(text));
  useEffect(() => {
    if (typed === undefined) return;
    if (typed === value) return setTyped(undefined);
    const timer = setTimeout(() => settle(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, value]);
  return <Input value={typed ?? value} onChange={(event) => setTyped(event.target.value)} {...props} />;
}

type Step = [name: string, href: string] | false | null | undefined;

export function Pager({ back, on, children }: { back: Step; on: Step; children?: ReactNode }) {
  if (!back && !on) return null;
  return (
    <div className="flex items-center gap-2 border-t px-4 py-2">
      <span className="mr-auto text-muted">{children}</span>
      {back && (
        <ButtonLink href={back[1]}>
          <ChevronLeft /> {back[0]}
        </ButtonLink>
      )}
      {on && (
        <ButtonLink href={on[1]}>
          {on[0]} <ChevronRight />
        </ButtonLink>
      )}
    </div>
  );
}
