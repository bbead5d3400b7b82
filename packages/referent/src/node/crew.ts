// Threads that take parts of a long text. They start when one comes, and end when none has come for a while.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Platform } from "../platform/platform.ts";
import type { BackendOptions } from "./backends.ts";

export interface Request {
  job: string;
  input: unknown;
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
const IDLE_MILLISECONDS = 5000;

/** `chosen` gives the caller's choice of back end, which the threads follow. */
export function threadCrew(chosen: () => BackendOptions): Platform["crew"] {
  const hands = new Set<Hand>();

  function dismiss(hand: Hand): void {
    hands.delete(hand);
    void hand.worker.terminate();
  }

  function hire(): void {
    const worker = new Worker(PROGRAM, {
      workerData: { backend: chosen().backend, threads: 1 } satisfies BackendOptions,
      execArgv: [],
      // A part is small, and a heap with no limit would be left to grow far past it.
      resourceLimits: { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 256 },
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
  function handsFor(tokens: number): Hand[] {
    const { backend = "native", requireGpu, threads = availableParallelism() } = chosen();
    if (requireGpu || (backend !== "native" && backend !== "wasm")) return [];
    const wanted = Math.min(Math.min(threads, MOST_THREADS) - 1, Math.floor(tokens / TOKENS_A_THREAD));
    while (hands.size < wanted) hire();
    return [...hands].slice(0, threads - 1);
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
    expect(tokens) {
      for (const hand of handsFor(tokens)) engage(hand, async () => {});
    },
    recruit(job, tokens, work) {
      for (const hand of handsFor(tokens))
        engage(hand, () => work((input) => ask(hand, { job: job.name, input }) as never));
    },
  };
}
