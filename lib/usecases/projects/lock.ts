import { noSuchProject } from "@/lib/core/access/project";
import type { Session } from "@/lib/db/database";
import { lockInstance } from "@/lib/store/instance";
import { hasProject } from "@/lib/store/projects";

/** Locks the instance for a change to the session's project, if it has one, which may just have been deleted. */
export async function lockInProject(tx: Session): Promise<string | undefined> {
  const keyFingerprint = await lockInstance(tx);
  if (tx.scope && !(await hasProject(tx, tx.scope.project))) throw noSuchProject(tx.scope.project);
  return keyFingerprint;
}
