import { DAY } from "@/lib/core/limits";
import type { Session } from "@/lib/db/database";

export type SchedulerRecord = {
  id: string;
  name: string;
  queues: string[];
  wakeHost: string;
  wakePort: number;
  draining: boolean;
  startedAt: number;
};

export async function announceScheduler(db: Session, scheduler: SchedulerRecord, forMs: number): Promise<void> {
  const data = { ...scheduler, queues: JSON.stringify(scheduler.queues), aliveUntil: db.now() + forMs };
  const { count } = await db.models.scheduler.updateMany({ where: { id: data.id }, data });
  if (count > 0) return;
  await db.models.scheduler.deleteMany({ where: { aliveUntil: { lt: db.now() - DAY } } });
  await db.models.scheduler.create({ data });
}

export const retireScheduler = (db: Session, id: string) => db.models.scheduler.deleteMany({ where: { id } });

export async function liveSchedulers(db: Session): Promise<SchedulerRecord[]> {
  const rows = await db.models.scheduler.findMany({ where: { aliveUntil: { gt: db.now() } }, orderBy: { id: "asc" } });
  return rows.map((row) => ({ ...row, queues: JSON.parse(row.queues) }));
}
