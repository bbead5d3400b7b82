import { once } from "node:events";
import { createServer } from "node:net";
import { inspect } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { queueRunner } from "./queue.ts";
import { connect, parseAddress } from "./redis.ts";

test("an address gives the client its parts, and is shown without its user and password", () => {
  expect(parseAddress("rediss://ann:ses%40me@queue.example:6380/2")).toEqual({
    shown: "rediss://queue.example:6380/2",
    parts: {
      host: "queue.example",
      port: 6380,
      username: "ann",
      password: "ses@me",
      db: 2,
      tls: { servername: "queue.example" },
    },
  });
  expect(parseAddress("rediss://[::1]").parts).toEqual({ host: "::1", port: 6379, db: 0, tls: {} });
});

test.each([
  "sesame@queue.example",
  "http://:sesame@queue.example",
  "redis://ann:12/sesame@queue.example",
  "redis://:sesame%@queue.example",
  "redis://queue.example?password=sesame",
])("the malformed address %s is refused, and not repeated", (address) => {
  expect(() => parseAddress(address)).toThrow(/^(?!.*sesame).*QUEUE_ADDRESS/s);
});

test("a server that accepts and never answers is unreachable", async () => {
  const server = createServer((socket) => socket.on("error", () => {}).resume()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const connecting = connect(parseAddress(`redis://127.0.0.1:${server.address().port}`), null);
  await expect(connecting).rejects.toThrow("(no answer) [QUEUE_UNREACHABLE]");
});

/** What a client first sends to a server that then hangs up, and the error that it ends in. */
async function firstContact(addressAt: (port: number) => string) {
  const heard: Buffer[] = [];
  const server = createServer((socket) =>
    socket.once("data", (bytes) => {
      heard.push(bytes);
      socket.destroy();
    }),
  ).listen(0, "localhost");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const error = await queueRunner(addressAt(server.address().port), 1).catch((thrown) => thrown);
  expect(error.code).toBe("QUEUE_UNREACHABLE");
  expect(inspect(error)).not.toContain("sesame");
  return Buffer.concat(heard);
}

test.each(["rediss", "REDISS", " rediss"])("%j:// starts with TLS, and names the server", async (scheme) => {
  const sent = await firstContact((port) => `${scheme}://:sesame@localhost:${port}`);
  const HANDSHAKE = 0x16;
  expect([sent[0], sent.includes("localhost"), sent.includes("sesame")]).toEqual([HANDSHAKE, true, false]);
});

test("an address with spaces around it connects as one without does", async () => {
  expect(String(await firstContact((port) => ` redis://:sesame@localhost:${port}\n`))).toMatch(
    /auth.*sesame/is,
  );
});
