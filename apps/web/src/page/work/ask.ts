import type { Reply, Trouble } from "../../book.ts";
import type { Request, Task } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

export type Progress = Extract<Reply, { progress: number } | { fetched: number }>;

/** The worker reports several times a second, whether it computes or downloads. */
const STALLED_MS = 30_000;

const CANCELLED = { trouble: { code: "cancelled", cause: "" } };

const waiting = new Map<number, (reply: Reply) => void>();
let worker: Worker | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;
let lastId = 0;

/** Fails every call. The next one starts a new worker. */
function abandon(trouble: Trouble): void {
  worker?.terminate();
  worker = undefined;
  for (const settle of waiting.values()) settle({ trouble });
}

function expectWord(): void {
  clearTimeout(watchdog);
  if (waiting.size > 0) watchdog = setTimeout(() => abandon({ code: "stalled", cause: "" }), STALLED_MS);
}

function startWorker(): Worker {
  // A worker made from a blob inherits the page's Content-Security-Policy. One from a URL would not.
  const source = `import ${JSON.stringify(new URL(workerUrl, location.href))};`;
  const started = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), {
    type: "module",
  });
  started.addEventListener("message", ({ data }: MessageEvent<Reply & { id?: number }>) => {
    // PDF.js greets the page when a worker loads it.
    if ("targetName" in data) return;
    for (const [id, hear] of waiting) if (id === (data.id ?? id)) hear(data);
    expectWord();
  });
  started.addEventListener("error", (event) => {
    event.preventDefault();
    // Only an error that its code threw has a message.
    abandon({ code: event.message ? "crashed" : "unloaded", cause: "" });
  });
  return started;
}

/** Gives a task to the worker. It resolves to JSON, and rejects with a `Trouble`. */
export function ask(
  task: Task,
  signal?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<string> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    function end(reply: Exclude<Reply, Progress>): void {
      waiting.delete(id);
      expectWord();
      if ("json" in reply) resolve(reply.json);
      else reject(reply.trouble);
    }
    if (signal?.aborted) return end(CANCELLED);
    worker ??= startWorker();
    worker.postMessage({ id, ...task } satisfies Request);
    waiting.set(id, (reply) =>
      "progress" in reply || "fetched" in reply ? onProgress?.(reply) : end(reply),
    );
    expectWord();
    signal?.addEventListener("abort", () => {
      worker?.postMessage({ id, task: "cancel" } satisfies Request);
      end(CANCELLED);
    });
  });
}
