// Runs the base tier for the page, which cannot hold a transformer itself.
import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "@referent/common";
import { isBinary } from "@referent/text";
import type { CallOptions } from "referent";
import type { CallName, Reply } from "./book.ts";

export type Refuse = (status: number, reason: string) => void;

/** In UTF-8, the longest text that a call takes has at most this many. A file's bytes are held to the same. */
const MOST_BYTES = 4 * LIMITS.text.most;
/** The page takes a longer silence for a stall, and the first call may be downloading the transformer. */
const HEARTBEAT_MS = 1000;

async function answer(name: CallName, body: Buffer, format: string, response: ServerResponse): Promise<void> {
  const send = (reply: Reply): boolean => response.write(`${JSON.stringify(reply)}\n`);
  const { callAsJson, troubleOf } = await import("./calls.ts");
  const gone = new AbortController();
  response.on("close", () => gone.abort());
  let progress = 0;
  const heartbeat = setInterval(() => send({ progress }), HEARTBEAT_MS);
  response.writeHead(200, { "Content-Type": "application/x-ndjson", "Cache-Control": "no-store" });
  try {
    const onProgress = (fraction: number): void => {
      progress = fraction;
    };
    // The call checks the format.
    const options = {
      tier: "base",
      format: format as CallOptions["format"],
      signal: gone.signal,
      onProgress,
    } as const;
    send({ json: await callAsJson(name, isBinary(format) ? body : body.toString(), options) });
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
    const format = headers["referent-format"];
    if (method === "HEAD") response.writeHead(204).end();
    else if (method !== "POST") refuse(405, "Send the text with POST.");
    else if (headers.origin !== `http://${headers.host}` || typeof format !== "string")
      refuse(403, "This server answers only its own page.");
    else if (Number.isNaN(length)) refuse(411, "Say how long the text is.");
    else if (length > MOST_BYTES)
      refuse(413, `The text has over ${MOST_BYTES / 1e6} MB. Divide it, and open each part by itself.`);
    else if (running >= MOST_AT_ONCE)
      refuse(503, "The server is busy with other texts. Try again when one is done.");
    else {
      running++;
      buffer(request)
        .then((body) => answer(name, body, format, response))
        .catch(() => response.destroy())
        .finally(() => running--);
    }
  };
}
