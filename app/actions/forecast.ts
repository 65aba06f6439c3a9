"use server";

import { applyFlattening, proposeFlattening } from "@/lib/forecast/flatten";
import { action } from "../_server/action";

export async function proposeSpreads(peak: { from: number; to: number; maxDelaySeconds: number }) {
  return action((context) => proposeFlattening(context, peak));
}

export async function applySpreads(moves: { id: string; version: number; delay: number }[]) {
  return action((context) => applyFlattening(context, moves));
}
