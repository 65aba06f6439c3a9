// Prints each result as it comes, and ends after 1,000.
import { createClient } from "belfry/client";

const belfry = createClient();
let left = 1000;

for await (const { id, state, payload, result } of belfry.harvest("default")) {
  console.log(JSON.stringify({ id, state, ...payload, ...result }));
  // Only now is the result safe. Had this program died first, the run would be handed out again.
  await belfry.ack(id);
  if (--left === 0) break;
}
