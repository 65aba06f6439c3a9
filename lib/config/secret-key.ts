import { createHmac, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "./settings";

export const keyFile = (settings: Settings): string => join(settings.dataDir, "secret.key");

export function findSecretKey(settings: Settings): string | undefined {
  const file = keyFile(settings);
  return settings.secretKey ?? (existsSync(file) ? readFileSync(file, "utf8").trim() : undefined);
}

export function generateSecretKey(settings: Settings): string {
  const key = randomBytes(32).toString("hex");
  mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(keyFile(settings), `${key}\n`, { mode: 0o600, flag: "wx", flush: true });
  return key;
}

/** Each use gets a key of its own, so that none of them gives another away. */
export const deriveKey = (secretKey: string, purpose: "fingerprint" | "cookies" | "setup"): string =>
  createHmac("sha256", secretKey).update(`belfry ${purpose}`).digest("hex");
