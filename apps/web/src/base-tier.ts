// Runs the base tier for the page, which cannot hold a transformer itself.
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { LIMITS } from "@referent/common";
import { type CallName, type Reply, troubleOf } from "./replies.ts";

export type Refuse = (status: number, reason: string) => void;

/** In UTF-8, the longest text that a call takes has at most this many. */
const MOST_BYTES = 4 * LIMITS.text.most;
/** Progress is sent whether it has changed or not, since the page takes a long silence for a stall. */
const HEARTBEAT_MS = 400;

async function answer(
  name: CallName,
  body: string,
  response: ServerResponse,
  gone: AbortSignal,
): Promise<void> {
  const send = (reply: Reply): boolean => response.write(`${JSON.stringify(reply)}\n`);
  const { progress, result } = (await import("./base-calls.ts")).baseCall(name, body, gone);
  const heartbeat = setInterval(() => send({ progress: progress() }), HEARTBEAT_MS);
  response.writeHead(200, { "Content-Type": "application/x-ndjson", "Cache-Control": "no-store" });
  try {
    send({ result: await result });
  } catch (error) {
    send({ trouble: troubleOf(error) });
  } finally {
    clearInterval(heartbeat);
    response.end();
  }
}

/** More would only share the same cores, and each holds a book in memory. */
const MOST_AT_ONCE = 3;

/** Handles `/api/analyse` and `/api/fill`. HEAD tells the page that they are there. */
export function baseTierHandler(): (
  name: CallName,
  request: IncomingMessage,
  response: ServerResponse,
  refuse: Refuse,
) => void {
  let running = 0;
  return (name, request, response, refuse) => {
    const { method, headers } = request;
    const length = Number(headers["content-length"]);
    // A browser names the page behind every POST, and asks first before it sends a header of our own.
    if (method === "HEAD") response.writeHead(204).end();
    else if (method !== "POST") refuse(405, "Send the text with POST.");
    else if (headers.origin !== `http://${headers.host}` || !headers["referent-format"])
      refuse(403, "This server answers only its own page.");
    else if (Number.isNaN(length)) refuse(411, "Say how long the text is.");
    else if (length > MOST_BYTES)
      refuse(413, `The text has over ${MOST_BYTES / 1e6} MB. Divide it, and open each part by itself.`);
    else if (running >= MOST_AT_ONCE)
      refuse(503, "The server is busy with other texts. Try again when one is done.");
    else {
      const gone = new AbortController();
      running++;
      // A call that is cancelled gives up its place at once, though a model may take a moment more to load.
      response.on("close", () => {
        running--;
        gone.abort();
      });
      text(request)
        .then((body) => answer(name, body, response, gone.signal))
        .catch(() => response.destroy());
    }
  };
}
