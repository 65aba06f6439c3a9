import { clsx } from "clsx";
import type { ComponentProps } from "react";

export const Table = (props: ComponentProps<"table">) => (
  <table
    className="w-full table-fixed text-left [&_tbody_tr]:border-t [&_tr>*:first-child]:pl-4 [&_tr>*:last-child]:pr-4"
    {...props}
  />
);

export const Th = ({ className, ...props }: ComponentProps<"th">) => (
  <th className={clsx("px-2 py-2 font-medium text-muted text-xs", className)} {...props} />
);

export const Td = ({ className, ...props }: ComponentProps<"td">) => (
  <td className={clsx("px-2 py-2", className)} {...props} />
);
