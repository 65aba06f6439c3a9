import { route } from "@/app/_server/route";
import { listDeliveries } from "@/lib/notifications/outbox";
import { getRun } from "@/lib/runs/get";

export const GET = route<{ id: string }>(async ({ context: { db }, params }) => {
  const run = await getRun(db, params.id);
  return { items: await listDeliveries(db, run.id), nextCursor: null };
});
