import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { useOptimistic, useTransition } from "react";

type Changes = Record<string, string | number | null | undefined>;

/** A page's filters, which live in its address. */
export function useQuery() {
  const router = useRouter();
  const path = usePathname();
  const [search, showAtOnce] = useOptimistic(useSearchParams().toString());
  const [loading, start] = useTransition();
  const query: Record<string, string | undefined> = Object.fromEntries(new URLSearchParams(search));

  /** Any change goes back to the first page, unless it names another. */
  function searchWith(changes: Changes): string {
    const entries = Object.entries({ ...query, page: null, cursor: null, ...changes });
    return new URLSearchParams(entries.flatMap(([name, value]) => (value ? [[name, String(value)]] : []))).toString();
  }
  const hrefWith = (changes: Changes) => `${path}?${searchWith(changes)}`.replace(/\?$/, "");

  const change = (changes: Changes) =>
    start(() => {
      showAtOnce(searchWith(changes));
      router.replace(hrefWith(changes), { scroll: false });
    });
  return { query, hrefWith, change, loading };
}
