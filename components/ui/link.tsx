import { clsx } from "clsx";
import NextLink from "next/link";
import type { ComponentProps } from "react";

export type LinkProps = ComponentProps<typeof NextLink>;

/** With prefetching, a list would ask the server for a page for each of its rows. */
export const Link = (props: LinkProps) => <NextLink prefetch={false} {...props} />;

export const TextLink = ({ className, ...props }: LinkProps) => (
  <Link className={clsx("font-medium hover:text-accent hover:underline", className)} {...props} />
);
