import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { connect, describeQueue } from "./redis.ts";

test("an address is shown without its user and password", () => {
  expect(describeQueue("rediss://ann:ses%40me@queue.example:6380/2")).toBe("rediss://queue.example:6380/2");
});

test.each([
  "sesame@queue.example",
  "http://:sesame@queue.example",
  "redis://ann:12/sesame@queue.example",
  "redis://:sesame%@queue.example",
  "redis://queue.example?password=sesame",
])("the malformed address %s is refused, and not repeated", (address) => {
  expect(() => describeQueue(address)).toThrow(/^(?!.*sesame).*QUEUE_ADDRESS/s);
});

test("a server that accepts and never answers is unreachable", async () => {
  const server = createServer((socket) => socket.on("error", () => {}).resume()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const connecting = connect(`redis://127.0.0.1:${server.address().port}`, null);
  await expect(connecting).rejects.toThrow("(no answer) [QUEUE_UNREACHABLE]");
});
