// Does all the slow work, so that the page stays responsive.
import type { CallOptions, Input, Tier } from "referent";
import type { CallName, Reply } from "../../book.ts";
import { callAsJson, troubleOf } from "../../calls.ts";
import { askServer } from "./ask-server.ts";
import { openText } from "./open-text.ts";

export type Task =
  | { task: "open"; content: File | string; format?: CallOptions["format"] }
  | { task: CallName; input: Input; format: CallOptions["format"]; tier: Tier };

export type Request = { id: number } & (Task | { task: "cancel" });

const running = new Map<number, AbortController>();

/** To every waiting call where there is no id. */
const reply = (message: Reply, id?: number): void => postMessage({ id, ...message });

/** The library fetches its models itself. Counting their bytes tells a slow download from one that has stalled. */
function watchDownloads(): void {
  const plainFetch = fetch.bind(globalThis);
  let fetched = 0;
  globalThis.fetch = async (address, options) => {
    const response = await plainFetch(address, options);
    if (options?.method === "POST" || !response.body) return response;
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, stream) {
        fetched += chunk.length;
        reply({ fetched });
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  };
}

async function perform(
  request: Task,
  signal: AbortSignal,
  onProgress: (progress: number) => void,
): Promise<string> {
  if (request.task === "open") return JSON.stringify(await openText(request, { signal, onProgress }));
  if (request.tier === "base") return askServer(request, signal, onProgress);
  const { task, input, format, tier } = request;
  return callAsJson(task, input, { format, tier, signal, onProgress });
}

/** The library reports far more often than a bar can show. */
const PROGRESS_EVERY_MS = 200;

watchDownloads();
addEventListener("message", async ({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  if (request.task === "cancel") return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  let reported = 0;
  function onProgress(progress: number): void {
    if (performance.now() - reported < PROGRESS_EVERY_MS) return;
    reported = performance.now();
    reply({ progress }, id);
  }
  try {
    // As text, which the page takes in several times faster than a copied object.
    reply({ json: await perform(request, controller.signal, onProgress) }, id);
  } catch (error) {
    reply({ trouble: troubleOf(error) }, id);
  } finally {
    running.delete(id);
  }
});
