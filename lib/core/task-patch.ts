import { isObject } from "./json";
import { hasRecipients } from "./notify";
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

/** The input that results from patching a task. It still has to be checked. */
export function patchTask(task: TaskDefinition, patch: Record<string, unknown>): unknown {
  const changesType = isObject(patch.action) && "type" in patch.action && patch.action.type !== task.action.type;
  // A first recipient turns failure alerts on, as it does in a new task.
  const neverChosen = task.notify.when.length === 0 && !hasRecipients(task.notify);
  const base = {
    ...task,
    action: changesType ? {} : task.action,
    notify: neverChosen ? { ...task.notify, when: undefined } : task.notify,
  };
  const merged = merge(base, patch);
  // Here null is a value, "no limit", and not a request for the default.
  return patch.maxConcurrent === null ? Object.assign({}, merged, { maxConcurrent: null }) : merged;
}
