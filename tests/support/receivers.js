// Real servers for Belfry to talk to, on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** Records every request. A path answers 200 unless `on` has given it a handler. */
export async function startHttp() {
  const requests = [];
  const handlers = new Map();
  let paths = 0;
  const server = createServer({ requestTimeout: 0 }, async (request, response) => {
    const { method, url, headers } = request;
    const seen = { at: Date.now(), method, url, headers, body: await text(request).catch(() => "") };
    requests.push(seen);
    const handle = handlers.get(url.split("?")[0]);
    if (handle) handle(response, seen);
    else response.end("ok");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    requests,
    /** A new path, with its own list of requests. */
    on(handle) {
      const path = `/path-${++paths}`;
      if (handle) handlers.set(path, handle);
      const received = () => requests.filter(({ url }) => url.split("?")[0] === path);
      return { url: origin + path, received, bodies: () => received().map(({ body }) => JSON.parse(body)) };
    },
    close() {
      server.close().closeAllConnections();
    },
  };
}

export async function startSmtp({ refuse = () => false } = {}) {
  const messages = [];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ["STARTTLS"],
    closeTimeout: 10,
    onRcptTo: ({ address }, _, done) => done(refuse(address) ? new Error("Try again later") : null),
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      messages.push({ ...(await simpleParser(stream)), recipients });
      done();
    },
  });
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    to: (address) => messages.filter(({ recipients }) => recipients.includes(address)),
    close: () => server.close(),
  };
}
