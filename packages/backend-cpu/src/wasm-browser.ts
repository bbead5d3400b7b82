import { type CpuBackend, cpuBackend } from "./backend.ts";
import { type WorkerSetup, wasmMachine } from "./wasm.ts";

/** The models' products are too small to keep more busy. */
const MOST_THREADS = 4;

/** As scripts/wasm-worker.js. It is text, so that no bundler has to know of it. */
const WORKER = `onmessage = ({ data: { module, memory, stackTop, scratch } }) => {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  exports.__stack_pointer.value = stackTop;
  try {
    while (exports.work(scratch));
  } catch {
    exports.abandon();
  }
  close();
};`;

/** The other threads take the tasks of one that never starts, as where a page's policy forbids it. */
function startWorker(setup: WorkerSetup): void {
  const worker = new Worker(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));
  worker.addEventListener("error", (event) => event.preventDefault());
  worker.postMessage(setup);
}

/** The wasm back end for a browser. Only a cross-origin isolated page may share memory between threads. */
export async function wasmBackend(): Promise<CpuBackend> {
  const load = async (url: URL): Promise<ArrayBuffer> => (await fetch(url)).arrayBuffer();
  const threads = globalThis.crossOriginIsolated ? Math.min(MOST_THREADS, navigator.hardwareConcurrency) : 1;
  return cpuBackend(await wasmMachine({ load, threads, startWorker }));
}
