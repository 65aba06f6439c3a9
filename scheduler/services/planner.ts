import type { Database } from "@/lib/db/database";
import { plan } from "@/lib/engine/planning/plan";
import { promoteRuns } from "@/lib/store/planned-runs";
import type { Pass } from "../loop";

export const planner =
  (db: Database, onPlanned: (waitingTasks: string[]) => void, onPass: (dueTasks: string[]) => void): Pass =>
  async () => {
    const promoted = await promoteRuns(db);
    const { planned, due, waiting } = await plan(db);
    onPass(due);
    if (promoted + planned > 0) onPlanned(waiting);
    return promoted + planned > 0;
  };
