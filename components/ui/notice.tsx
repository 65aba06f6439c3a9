import { clsx } from "clsx";
import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  info: { Icon: Info, box: "border-accent/30 bg-accent/5", icon: "text-accent" },
  warn: { Icon: TriangleAlert, box: "border-warn/40 bg-warn/8", icon: "text-warn" },
  bad: { Icon: CircleAlert, box: "border-bad/40 bg-bad/6", icon: "text-bad" },
};

export function Notice({
  tone,
  action,
  children,
}: {
  tone: keyof typeof TONES;
  action?: ReactNode;
  children: ReactNode;
}) {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={clsx("flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg border px-3 py-2.5", box)}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2.5">
        <Icon className={clsx("mt-0.5", icon)} />
        <div className="wrap-anywhere min-w-0 flex-1">{children}</div>
      </div>
      {action}
    </div>
  );
}
