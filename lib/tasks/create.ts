import type { Context } from "@/lib/context";
import { parseTask, type Task } from "@/lib/core/task";
import { getTask } from "./get";
import { insertTasks, refuseIdleSchedule, unlessNameTaken } from "./store";

export async function createTask(context: Context, input: unknown): Promise<Task> {
  const { db, settings, wake } = context;
  const definition = parseTask(input, settings.timezone);
  refuseIdleSchedule(definition, definition.name, db.now());
  const save = db.transaction((tx) => insertTasks(tx, [definition], null));
  const [id = ""] = await unlessNameTaken(() => definition.name, save);
  wake();
  return getTask(context, id);
}
