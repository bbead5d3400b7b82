// The base tier's work for the page: the download that it may need first, and then the call.
import { parseJson } from "@referent/common";
import type { Layout } from "@referent/text";
import { fill } from "referent";
import { download } from "referent/node";
import { startReview } from "referent/review";
import { type CallName, type Download, FILLINGS, type Progress } from "./replies.ts";

const MODELS = { analyse: "coref-base", fill: "reader-cbt-base" };
/** The pace of a download is not told until it has lasted this long. */
const TELLING_SECONDS = 3;

const seconds = (): number => performance.now() / 1000;

/** Keeps what the hub's client reports, and can say at any moment how the download stands. */
function downloadWatch() {
  let [received, bytes, heard] = [0, 0, seconds()];
  let first: { received: number; time: number } | undefined;
  let retry: { cause: string; until: number } | undefined;
  return {
    onDownload(progress: { received: number; bytes: number }): void {
      ({ received, bytes } = progress);
      [heard, retry] = [seconds(), undefined];
      if (received > 0) first ??= { received, time: heard };
    },
    onRetry({ cause, seconds: wait }: { cause: string; seconds: number }): void {
      retry = { cause, until: seconds() + wait };
    },
    now(): Download {
      const pace =
        first && heard - first.time > TELLING_SECONDS && (received - first.received) / (heard - first.time);
      return {
        received,
        bytes,
        silentSeconds: Math.floor(seconds() - heard),
        secondsLeft: pace ? (bytes - received) / pace : undefined,
        retry: retry && { cause: retry.cause, seconds: Math.max(0, Math.ceil(retry.until - seconds())) },
      };
    },
  };
}

/** `analyse` takes a layout as JSON, and gives a saved review in base 64. `fill` takes a text. */
export function baseCall(
  name: CallName,
  body: string,
  signal: AbortSignal,
): { progress(): Progress; result: Promise<unknown> } {
  const { now, ...watch } = downloadWatch();
  let done: number | undefined;
  async function run(): Promise<unknown> {
    await download({ models: [MODELS[name]], check: false, signal, ...watch });
    done = 0;
    const onProgress = (fraction: number): void => {
      done = fraction;
    };
    const options = { tier: "base", signal, onProgress } as const;
    if (name === "fill") return fill(body, { ...options, limit: FILLINGS });
    const reviewer = await startReview(parseJson(body, {}) as Layout, options);
    return Buffer.from(reviewer.save()).toString("base64");
  }
  return { progress: () => (done === undefined ? { download: now() } : { done }), result: run() };
}
