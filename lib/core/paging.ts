import { z } from "zod";
import { looksLikeId } from "./fields";
import { LIMITS } from "./limits";

export type Page<Item> = { items: Item[]; nextCursor: string | null };

export const pagingFields = {
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(50),
  cursor: z.string().refine(looksLikeId, "Must be the nextCursor of an earlier page.").optional(),
};

/** `rows` was read with a limit one higher, to learn whether there is more. */
export function pageOf<Row extends { id: string }>(rows: Row[], limit: number): Page<Row> {
  const items = rows.slice(0, limit);
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
}
