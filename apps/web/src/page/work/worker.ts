// Does all the slow work, so that the page stays responsive.
import type { Format } from "@referent/text";
import { type FillResult, fill, type Input, type Tier } from "referent";
import { resumeReview, startReview, type Watch } from "referent/review";
import { FILLINGS, failure, type Progress, type Reply, troubleOf } from "../../replies.ts";
import type { Correction } from "../log/correction.ts";
import { keep, kept, type ReadingKey } from "../state/readings.ts";
import type { Content } from "../state/sources.ts";
import { askServer } from "./ask-server.ts";
import { fromBase64 } from "./base64.ts";
import { type Desk, deskOf } from "./desk.ts";
import { type FileRequest, readCastFile } from "./files.ts";
import { layoutOf, openFile, openInput, openingOf } from "./open-text.ts";

interface Job extends Required<Watch> {
  report(progress: Progress): void;
  wait(): Promise<void>;
}

/** Only the open text's, since a book's takes much memory. */
let current: { key: string; desk: Desk } | undefined;

async function resume(key: ReadingKey, text: string, job: Job): Promise<Desk | undefined> {
  if (current?.key === JSON.stringify(key)) return current.desk;
  const saved = await kept<Uint8Array>("findings", key);
  if (!saved) return undefined;
  const desk = deskOf(await resumeReview(saved, job), text, true);
  current = { key: JSON.stringify(key), desk };
  return desk;
}

type OnDesk = { key: ReadingKey; text: string };

async function deskFor({ key, text }: OnDesk, job: Job): Promise<Desk> {
  const desk = await resume(key, text, job);
  if (!desk) throw failure({ code: "crashed", cause: "" });
  return desk;
}

const TASKS = {
  open: (file: File, { wait }: Job) => openFile(file, wait),
  reopen: ({ input, format }: { input: Input; format: Format }, { wait }: Job) =>
    openInput(input, format, wait),
  /** Whether the whole text has been read before. */
  resume: async ({ key, text }: OnDesk, job: Job) => (await resume(key, text, job))?.isWhole === true,
  async read({ key, content, isWhole }: { key: ReadingKey; content: Content; isWhole: boolean }, job: Job) {
    const whole = await layoutOf(content, job.wait);
    const layout = isWhole ? whole : openingOf(whole);
    const reviewer =
      key.tier === "base"
        ? await resumeReview(fromBase64(await askServer("analyse", JSON.stringify(layout), job)), {
            signal: job.signal,
            onProgress: () => job.onProgress(1),
          })
        : await startReview(layout, job);
    job.signal.throwIfAborted();
    current = { key: JSON.stringify(key), desk: deskOf(reviewer, content.text, isWhole) };
    if (isWhole) await keep("findings", key, reviewer.save());
  },
  /** As JSON, which the page takes in several times faster than a copied object. */
  async answer(asked: OnDesk & { log: Correction[] }, job: Job) {
    const answered = await (await deskFor(asked, job)).answer(asked.log, job);
    const json = JSON.stringify(answered);
    if (answered.isWhole) await keep("answers", asked.key, json);
    return json;
  },
  file: async (asked: OnDesk & { log: Correction[]; request: FileRequest }, job: Job) =>
    (await deskFor(asked, job)).file(asked.log, asked.request, job),
  cast: readCastFile,
  fill: ({ text, tier }: { text: string; tier: Tier }, { signal, onProgress, report }: Job) =>
    tier === "base"
      ? askServer<FillResult>("fill", text, { signal, report })
      : fill(text, { limit: FILLINGS, signal, onProgress }),
};

export type Tasks = typeof TASKS;
export type Request = { id: number; task: keyof Tasks | "cancel"; given?: unknown };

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
        reply({ progress: { fetched } });
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  };
}

/** The library reports far more often than a bar can show. */
const PROGRESS_EVERY_MS = 200;

function jobOf(id: number, signal: AbortSignal): Job {
  let reported = 0;
  const report = (progress: Progress): void => reply({ progress }, id);
  function onProgress(done: number): void {
    if (performance.now() - reported < PROGRESS_EVERY_MS) return;
    reported = performance.now();
    report({ done });
  }
  return { signal, report, onProgress, wait: async () => onProgress(0) };
}

watchDownloads();
addEventListener("message", async ({ data: { id, task, given } }: MessageEvent<Request>) => {
  if (task === "cancel") return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  try {
    reply({ result: await TASKS[task](given as never, jobOf(id, controller.signal)) }, id);
  } catch (error) {
    reply({ trouble: troubleOf(error) }, id);
  } finally {
    running.delete(id);
  }
});
