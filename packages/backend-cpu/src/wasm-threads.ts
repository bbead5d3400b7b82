import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type CpuBackend, cpuBackend } from "./backend.ts";
import { type WorkerSetup, wasmMachine } from "./wasm.ts";

function startWorker(workerData: WorkerSetup): void {
  const worker = new Worker(new URL("../scripts/wasm-worker.js", import.meta.url), {
    workerData,
    execArgv: [],
  });
  // The other threads take the tasks of one that never starts, so that costs only speed.
  worker.on("error", (error) => process.emitWarning(`A wasm thread did not start: ${error.message}`));
  worker.unref();
}

/** The wasm back end for Node, by default on all cores. */
export async function wasmBackend({
  threads = availableParallelism(),
}: {
  threads?: number;
} = {}): Promise<CpuBackend> {
  return cpuBackend(await wasmMachine({ load: (url) => readFile(url), threads, startWorker }));
}
