import { request } from "undici";
import { credentialsOf } from "@/lib/url-credentials";
import type { Channel } from "./message";
import { SEND_TIMEOUT_MS } from "./outbox";

const REPLY_SHOWN = 300;

export const webhookChannel: Channel = async (recipient, message) => {
  const url = new URL(recipient);
  const { statusCode, body } = await request(url.origin + url.pathname + url.search, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      "user-agent": "Belfry",
      "belfry-delivery-id": message.id,
      ...credentialsOf(url),
    },
    body: JSON.stringify(message),
    signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
  });
  if (statusCode < 300) return void (await body.dump());

  let reply = "";
  for await (const chunk of body) {
    reply += chunk;
    if (reply.length > REPLY_SHOWN) break;
  }
  throw new Error(`The webhook answered ${statusCode}. ${reply.slice(0, REPLY_SHOWN)}`);
};
