"use client";

import { Switch as Primitive } from "radix-ui";

export const Switch = ({ label, ...props }: Primitive.SwitchProps & { label: string }) => (
  <Primitive.Root
    aria-label={label}
    className="h-5 w-9 shrink-0 rounded-full bg-edge p-0.5 aria-checked:bg-accent"
    {...props}
  >
    <Primitive.Thumb className="block size-4 rounded-full bg-surface transition-transform data-[state=checked]:translate-x-4" />
  </Primitive.Root>
);
