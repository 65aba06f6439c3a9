import { route } from "@/app/_server/route";
import { getInstance, updateInstance } from "@/lib/instance/status";

export const GET = route(({ context }) => getInstance(context.db));

export const PATCH = route(async ({ context, body }) => updateInstance(context, await body()));
