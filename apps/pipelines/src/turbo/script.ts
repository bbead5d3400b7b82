// The script of every turbo task. It runs in the job's own folder.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { discardUnfinishedWrites } from "@referent/common/node";
import { perform } from "@referent/experiments/jobs";
import type { Progress } from "referent/node";
import { claimGpu } from "./claim-gpu.ts";
import { JOB_FILES, NOTICE, type Notice, type StoredJob } from "./protocol.ts";

const PROGRESS_MS = 30_000;

const { label, module, input, needs, compute, gpus }: StoredJob = JSON.parse(
  readFileSync(JOB_FILES.job, "utf8"),
);
const interrupt = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => interrupt.abort());
process.on("exit", discardUnfinishedWrites);

if (gpus.length > 1) {
  const { gpu, release } = claimGpu(gpus, "..");
  process.env.CUDA_VISIBLE_DEVICES = gpu;
  process.on("exit", release);
}

function say(message: string, warning?: boolean): void {
  console.log(NOTICE + JSON.stringify({ label, message, warning } satisfies Notice));
}

function errorOf(name: string): string | undefined {
  const file = join("..", name, JOB_FILES.error);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

let shown = performance.now();
function onProgress({ step, totalSteps, secondsLeft }: Progress): void {
  if (performance.now() - shown < PROGRESS_MS) return;
  shown = performance.now();
  say(`${Math.floor((100 * step) / totalSteps)}%, about ${Math.ceil(secondsLeft / 60)} min left`);
}

writeFileSync(JOB_FILES.error, "its process was killed. If memory ran out, lower --jobs.");
const errors = needs.map(errorOf);
const outcome = await perform(
  { type: (await import(module)).default, input },
  {
    ...compute,
    errors,
    signal: interrupt.signal,
    onProgress,
    onNotice: say,
    onWarning: (text) => say(text, true),
  },
);

if (outcome.status === "finished") rmSync(JOB_FILES.error);
else {
  const error = outcome.status === "failed" ? outcome.error : outcome.status;
  writeFileSync(JOB_FILES.error, error);
  // The job that failed first has said why.
  if (!errors.includes(error)) say(outcome.status === "failed" ? `failed: ${error}` : error);
  process.exitCode = 1;
}
