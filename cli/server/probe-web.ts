import { isIPv6 } from "node:net";
import { SECOND } from "@/lib/core/limits";
import type { Settings } from "@/lib/platform/config/settings";
import { isWildcard } from "@/lib/platform/config/settings";

/** Whether a Belfry answers at the address that these settings name. One that is frozen or very busy is `silent`. */
export async function probeWeb({ host, port }: Settings): Promise<"serving" | "silent" | "absent"> {
  const address = isWildcard(host) ? "127.0.0.1" : isIPv6(host) ? `[${host}]` : host;
  const signal = AbortSignal.timeout(5 * SECOND);
  try {
    const response = await fetch(`http://${address}:${port}/api/health/live`, { signal });
    return (await response.json()).status === "ok" ? "serving" : "absent";
  } catch {
    return signal.aborted ? "silent" : "absent";
  }
}
