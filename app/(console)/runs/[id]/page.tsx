import { consolePage, titled } from "@/app/_server/console-page";
import { RunPage } from "@/components/runs/run-page";
import { listDeliveries } from "@/lib/notifications/outbox";
import { getRun } from "@/lib/runs/get";

export const generateMetadata = titled("Run");

export default consolePage<{ id: string }>(async ({ context: { db }, params }) => {
  const run = await getRun(db, params.id);
  const [deliveries, live] = await Promise.all([
    listDeliveries(db, run.id),
    db.models.task.count({ where: { id: run.taskId, liveName: { not: null } } }),
  ]);
  return <RunPage key={run.id} run={run} deliveries={deliveries} hasTask={live > 0} />;
});
