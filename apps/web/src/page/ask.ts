import type { FillResult, ResolveResult, SpeakersResult } from "referent";
import type { Reply, Request, Task } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

interface Results {
  fill: FillResult;
  resolve: ResolveResult;
  speakers: SpeakersResult;
}

const waiting = new Map<number, (reply: Reply) => void>();
let worker: Worker | undefined;
let lastId = 0;

function startWorker(): Worker {
  // A worker made from a blob inherits the page's Content-Security-Policy. One from a URL would not.
  const source = `import ${JSON.stringify(new URL(workerUrl, location.href))};`;
  const started = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), {
    type: "module",
  });
  started.addEventListener("message", ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));
  started.addEventListener("error", ({ message }) => {
    started.terminate();
    worker = undefined;
    const problem = message || "the code that runs the models did not load";
    for (const [id, settle] of waiting) settle({ id, problem });
  });
  return started;
}

/** Calls a function of the `referent` package in the worker. */
export function ask<Name extends Task>(
  task: Name,
  text: string,
  signal: AbortSignal,
): Promise<Results[Name]> {
  const id = ++lastId;
  const cancel = (): void => worker?.postMessage({ id, task: "cancel" } satisfies Request);
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    worker.postMessage({ id, task, text } satisfies Request);
    signal.addEventListener("abort", cancel);
    waiting.set(id, (reply) => {
      waiting.delete(id);
      signal.removeEventListener("abort", cancel);
      if ("problem" in reply) reject(new Error(reply.problem));
      else resolve(reply.result as Results[Name]);
    });
  });
}
