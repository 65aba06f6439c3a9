import type { ReactNode } from "react";

type Props = { icon: ReactNode; title: string; hint?: string; level?: "h1" | "p"; children?: ReactNode };

export const Empty = ({ icon, title, hint, level: Title = "p", children }: Props) => (
  <div className="flex flex-col items-center gap-1 px-4 py-10 text-center">
    <span className="mb-2 rounded-full bg-sunken p-3 text-muted">{icon}</span>
    <Title className="font-medium">{title}</Title>
    {hint && <p className="wrap-anywhere max-w-md text-muted">{hint}</p>}
    {children && <div className="mt-3 flex flex-wrap justify-center gap-2">{children}</div>}
  </div>
);
