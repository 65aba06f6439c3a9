import { hasRecipients } from "../alerts/notify";
import { isObject } from "../input/is-object";
import { usualTimeout } from "./options";
import type { TaskDefinition } from "./task";

// Deeper than any task. What lies below is refused by the schema, so it need not be merged.
const MAX_DEPTH = 4;

/** JSON Merge Patch (RFC 7396). */
function merge(target: unknown, patch: unknown, depth = 0): unknown {
  if (!isObject(patch) || depth === MAX_DEPTH) return patch;
  const merged = new Map(Object.entries(isObject(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, merge(merged.get(key), value, depth + 1));
  }
  return Object.fromEntries(merged);
}

/** Unless the patch chooses the events itself, a threshold turns its own on, and a first recipient turns on failures. */
function eventsAfter({ notify }: TaskDefinition, patch: unknown): string[] {
  if (!isObject(patch) || "when" in patch) return notify.when;
  const isGiven = (key: string) => [patch[key] ?? []].flat().some((item) => String(item).trim());
  const hasChosen = notify.when.some((event) => !["slow", "waiting", "missed"].includes(event));
  const isFirst = !hasChosen && !hasRecipients(notify) && ["emails", "webhooks", "channels"].some(isGiven);
  const thresholds = ["slow", "waiting"].filter((event) => isGiven(`${event}Seconds`));
  const kept = notify.when.filter((event) => patch[`${event}Seconds`] !== null);
  return [...(isFirst ? ["failure"] : []), ...kept, ...thresholds];
}

const hasUsualTimeout = ({ action, timeoutSeconds }: TaskDefinition) => timeoutSeconds === usualTimeout(action.type);

/** The input that results from patching a task. It still has to be checked. */
export function patchTask(task: TaskDefinition, patch: Record<string, unknown>): unknown {
  const changesType = isObject(patch.action) && "type" in patch.action && patch.action.type !== task.action.type;
  const base = {
    ...task,
    action: changesType ? {} : task.action,
    // The default differs, since a workflow's timeout covers all its steps and waits.
    ...(changesType && hasUsualTimeout(task) && { timeoutSeconds: undefined }),
    notify: { ...task.notify, when: eventsAfter(task, patch.notify) },
  };
  const merged = merge(base, patch);
  // Here null is a value, "no limit", and not a request for the default.
  return patch.maxConcurrent === null ? Object.assign({}, merged, { maxConcurrent: null }) : merged;
}
