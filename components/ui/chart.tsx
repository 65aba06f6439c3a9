"use client";

import type { ReactElement } from "react";
import { ResponsiveContainer } from "recharts";

const tick = { fill: "var(--color-muted)", fontSize: 11 };

/** Props that give every chart the same look. */
export const AXIS = { tick, tickLine: false, axisLine: false };
export const GRID = { vertical: false, stroke: "var(--color-line)" };
export const STILL = { isAnimationActive: false };
export const TOOLTIP = {
  ...STILL,
  cursor: { fill: "var(--color-sunken)", stroke: "var(--color-line)" },
  contentStyle: { background: "var(--color-surface)", borderColor: "var(--color-line)", borderRadius: 8, fontSize: 12 },
  itemStyle: { color: "var(--color-ink)", padding: 0 },
};

type Props = { label: string; legend: [name: string, colour: string][]; children: ReactElement };

export const Chart = ({ label, legend, children }: Props) => (
  <figure aria-label={label}>
    <div className="h-44">
      <ResponsiveContainer initialDimension={{ width: 300, height: 176 }}>{children}</ResponsiveContainer>
    </div>
    <figcaption className="mt-1 flex flex-wrap justify-center gap-x-4 text-muted text-xs">
      {legend.map(([name, colour]) => (
        <span key={name} className="flex items-center gap-1.5">
          <span className="size-2 rounded-full" style={{ background: colour }} /> {name}
        </span>
      ))}
    </figcaption>
  </figure>
);
