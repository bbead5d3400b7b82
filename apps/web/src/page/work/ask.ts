import type { Progress, Reply, Trouble } from "../../replies.ts";
import type { Request, Tasks } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

/** Changes whenever the worker's code or a model does, since their hashes are in its name. */
export const BUILD = workerUrl;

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

/** Gives a task to the worker. It rejects with a `Trouble`. */
export function ask<Task extends keyof Tasks>(
  task: Task,
  given: Parameters<Tasks[Task]>[0],
  signal?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    function hear(reply: Reply): void {
      if ("progress" in reply) {
        onProgress?.(reply.progress);
        return;
      }
      waiting.delete(id);
      expectWord();
      if ("result" in reply) resolve(reply.result as never);
      else reject(reply.trouble);
    }
    if (signal?.aborted) return hear(CANCELLED);
    worker ??= startWorker();
    worker.postMessage({ id, task, given } satisfies Request);
    waiting.set(id, hear);
    expectWord();
    signal?.addEventListener("abort", () => {
      worker?.postMessage({ id, task: "cancel" } satisfies Request);
      hear(CANCELLED);
    });
  });
}
