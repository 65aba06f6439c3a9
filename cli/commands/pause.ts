import { createClient } from "@/lib/client";
import { type JsonOption, printJson } from "../print";

export async function setPaused(paused: boolean, { json }: JsonOption): Promise<void> {
  const instance = await createClient().setPaused(paused);
  if (json) printJson(instance);
  else console.log(paused ? "Belfry is paused. Work under way goes on." : "Belfry is running.");
}
