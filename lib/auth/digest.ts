import { createHash, timingSafeEqual } from "node:crypto";

export const digestOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

export const sameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(digestOf(a)), Buffer.from(digestOf(b)));
