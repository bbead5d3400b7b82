// Threads that take parts of a long text. They start when one comes, and end when none has come for a while.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Platform } from "../platform/platform.ts";
import { isBaseModel } from "../platform/pretrained.ts";
import type { BackendOptions } from "./backends.ts";

export interface Request {
  job: string;
  input: unknown;
  /** Pretrained names, by task. */
  models: Record<string, string>;
}

interface Hand {
  worker: Worker;
  /** Settles when all the work that it has been given is done. */
  free: Promise<void>;
  /** How much of that there is. */
  turns: number;
  idle?: NodeJS.Timeout;
}

/** Always the built file, so that it also runs where this one is read as TypeScript. */
const PROGRAM = new URL("../../dist/node/crew-thread.js", import.meta.url);
/** A thread costs about a second to start, so fewer tokens than this do not repay one. */
const TOKENS_A_THREAD = 15_000;
/** Each takes memory, and with more than this the time goes to the steps that one thread does alone. */
const MOST_THREADS = 8;
/** Each of these holds a transformer. The caller's own products take any cores that are left. */
const MOST_BASE_THREADS = 4;
const IDLE_MILLISECONDS = 5000;

/** `chosen` gives the caller's choice of back end, which the threads follow. */
export function threadCrew(chosen: () => BackendOptions): Platform["crew"] {
  const hands = new Set<Hand>();

  function dismiss(hand: Hand): void {
    hands.delete(hand);
    void hand.worker.terminate();
  }

  /** `first` is a model that it loads at once. */
  function hire(first?: string): void {
    const worker = new Worker(PROGRAM, {
      workerData: { first, options: { backend: chosen().backend, threads: 1 } satisfies BackendOptions },
      execArgv: [],
    });
    worker.unref();
    const hand: Hand = { worker, free: once(worker, "message").then(), turns: 0 };
    // A thread that fails costs only time, since the caller then does its part.
    worker.on("error", () => dismiss(hand));
    hands.add(hand);
  }

  /** A thread keeps the program alive only while it has a part in hand. */
  async function ask({ worker }: Hand, request: Request): Promise<unknown> {
    worker.ref();
    worker.postMessage(request);
    const [output] = await once(worker, "message").finally(() => worker.unref());
    return output;
  }

  /** Those who may help with this many tokens. Any that are missing are started. */
  function handsFor(tokens: number, isBase: boolean, first?: string): Hand[] {
    const { backend = "native", requireGpu, threads = availableParallelism() } = chosen();
    if (requireGpu || (backend !== "native" && backend !== "wasm")) return [];
    const others = Math.min(threads, isBase ? MOST_BASE_THREADS : MOST_THREADS) - 1;
    while (hands.size < Math.min(others, Math.floor(tokens / TOKENS_A_THREAD))) hire(first);
    return [...hands].slice(0, others);
  }

  function engage(hand: Hand, work: () => Promise<void>): void {
    clearTimeout(hand.idle);
    hand.turns++;
    hand.free = hand.free.then(work);
    hand.free.then(
      () => {
        if (--hand.turns === 0) hand.idle = setTimeout(dismiss, IDLE_MILLISECONDS, hand).unref();
      },
      () => dismiss(hand),
    );
  }

  return {
    expect(tokens, isBase) {
      // A base model waits until the caller has loaded it, which may take a download.
      for (const hand of handsFor(tokens, isBase, isBase ? undefined : "coref")) engage(hand, async () => {});
    },
    with: (models) => ({
      recruit(job, tokens, work) {
        const isBase = Object.values(models).some(isBaseModel);
        for (const hand of handsFor(tokens, isBase))
          engage(hand, () => work((input) => ask(hand, { job: job.name, input, models }) as never));
      },
    }),
  };
}
