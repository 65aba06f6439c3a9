import { Bell } from "lucide-react";

export function Logo() {
  return (
    <span className="flex items-center gap-2 font-semibold text-base">
      <span className="grid size-7 place-items-center rounded-md bg-accent text-on-accent">
        <Bell fill="currentColor" />
      </span>
      Belfry
    </span>
  );
}
