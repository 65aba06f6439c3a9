import { once } from "node:events";
import { type Client, createClient } from "@/lib/client";

/** Copies a run's output to a stream, attempt after attempt, until the run ends. */
export async function streamOutput(belfry: Client, id: string, stream: NodeJS.WriteStream): Promise<void> {
  let current = 1;
  for await (const { attempt, bytes } of belfry.follow(id)) {
    if (attempt !== current) console.error(`--- attempt ${attempt} ---`);
    current = attempt;
    if (!stream.write(bytes)) await once(stream, "drain");
  }
}

export async function output(id: string, { follow, attempt }: { follow?: boolean; attempt?: number }): Promise<void> {
  const belfry = createClient();
  if (follow) await streamOutput(belfry, id, process.stdout);
  else process.stdout.write(await belfry.runs.output(id, { attempt }));
}
