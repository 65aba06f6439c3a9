import { useEffect, useId, useState } from "react";
import useSWR from "swr";
import { useLocale } from "use-intl";
import type { Outcome } from "./use-action";
import { useAction } from "./use-action";

/** The value as it was when it last stood still for this long. */
function useDebounced<Value>(value: Value, ms: number): Value {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(settle, ms, value);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}

/**
 * Calls a server action whenever its arguments change, after a pause for further typing. With none, it asks nothing.
 * With `keepsLast`, the last answer stays in view until the next has come.
 */
export function useAnswer<Args extends unknown[], Value>(
  action: (...args: Args) => Promise<Outcome<Value>>,
  args: Args | undefined,
  { keepsLast = false } = {},
) {
  const { call } = useAction();
  const wanted = JSON.stringify(args);
  const asked = useDebounced(wanted, 150);
  // The id keeps one dialog's answers from the next.
  const key = [useId(), useLocale(), asked];
  const { data, mutate } = useSWR(asked ? key : null, () => call(action(...(JSON.parse(asked) as Args))), {
    keepPreviousData: keepsLast,
    revalidateOnFocus: false,
    dedupingInterval: 0,
  });
  return {
    answer: args && (keepsLast || asked === wanted) ? data : undefined,
    setAnswer: (answer: Outcome<Value>) => void mutate(answer, { revalidate: false }),
    askAgain: () => void mutate(() => undefined),
  };
}
