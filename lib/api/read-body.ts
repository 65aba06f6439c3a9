import { parseJson } from "@/lib/core/json";
import { sizeInWords } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Problem(400, "The request body is not UTF-8 text.");
  }
}

/** Reads no more than the limit. An empty body stands for `{}`. */
export async function readJsonBody(request: Request, limit: number): Promise<unknown> {
  const tooLarge = () => new Problem(413, `The request body is too large. The limit is ${sizeInWords(limit)}.`);
  if (Number(request.headers.get("content-length")) > limit) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling the stream would close the connection before the refusal is sent.
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limit) throw tooLarge();
    chunks.push(chunk);
  }
  const text = decode(Buffer.concat(chunks));
  return text.trim() === "" ? {} : parseJson(text);
}
