"use server";

import { createToken, revokeToken } from "@/lib/auth/tokens";
import { updateInstance } from "@/lib/instance/status";
import { action } from "../_server/action";

export async function setPaused(paused: boolean) {
  return action((context) => updateInstance(context, { paused }));
}

export async function makeToken(name: string) {
  return action((context) => createToken(context, { name }));
}

export async function dropToken(id: string) {
  return action((context) => revokeToken(context, id));
}
