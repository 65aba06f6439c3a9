"use client";

// The tick goes through a store, since a context that changed would make React throw away HTML that is still arriving.
import { createContext, type ReactNode, useContext, useEffect, useSyncExternalStore } from "react";

const ServerTime = createContext(0);
const listeners = new Set<() => void>();
let now: number | undefined;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The server's time, to the second. The viewer's clock may be wrong. */
export function useNow(): number {
  const serverTime = useContext(ServerTime);
  return useSyncExternalStore(
    subscribe,
    () => now ?? serverTime,
    () => serverTime,
  );
}

export function Clock({ serverTime, children }: { serverTime: number; children: ReactNode }) {
  useEffect(() => {
    const skew = serverTime - Date.now();
    function tick(): void {
      if (document.hidden) return;
      // A small difference is only the time that the page took to arrive.
      now = Date.now() + (Math.abs(skew) < 3000 ? 0 : skew);
      for (const listener of listeners) listener();
    }
    const timer = setInterval(tick, 1000);
    tick();
    return () => clearInterval(timer);
  }, [serverTime]);
  return <ServerTime value={serverTime}>{children}</ServerTime>;
}
