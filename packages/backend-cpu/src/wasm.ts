import { ReferentError } from "@referent/common";
import {
  KERNELS,
  type KernelName,
  MAX_MATRICES,
  MAX_NUMBERS,
  type Machine,
  SCRATCH_FLOATS,
} from "./machine.ts";

/** c/wasm.c */
interface Exports {
  call(): number;
  run(kernel: number, tasks: number, scratch: number, patience: number): number;
  stop(): void;
}

/** What a worker thread needs to join in. */
export interface WorkerSetup {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  stackTop: number;
  scratch: number;
}

/** What differs between Node and a browser. */
export interface WasmHost {
  load(url: URL): Promise<BufferSource>;
  threads: number;
  startWorker(setup: WorkerSetup): void;
  /** Millions of spins to wait for a worker's task. */
  patience?: number;
}

const PAGE = 1 << 16;
const STACK_FLOATS = 1 << 14;
/** About a minute, where the longest task takes under a second. */
const PATIENCE = 100_000;
/** As in c/wasm.c. */
const CRASHED = "a worker thread crashed";

async function compile(host: WasmHost): Promise<[module: WebAssembly.Module, instructions: string]> {
  // Written out in full, so that bundlers find both files.
  const relaxed = await host.load(new URL("../wasm/relaxed.wasm", import.meta.url));
  if (WebAssembly.validate(relaxed)) return [await WebAssembly.compile(relaxed), "relaxed SIMD"];
  return [await WebAssembly.compile(await host.load(new URL("../wasm/simd.wasm", import.meta.url))), "SIMD"];
}

export async function wasmMachine(host: WasmHost): Promise<Machine> {
  const [module, instructions] = await compile(host);
  // Shared even with one thread: views of a shared memory stay valid when it grows.
  const memory = new WebAssembly.Memory({ initial: 4, maximum: PAGE, shared: true });
  const kernels = (await WebAssembly.instantiate(module, { env: { memory } })).exports as unknown as Exports;

  function allocate(floats: number): Float32Array {
    const start = memory.grow(Math.ceil((4 * floats) / PAGE)) * PAGE;
    return new Float32Array(memory.buffer, start, floats);
  }

  const scratches = Array.from({ length: host.threads }, () => allocate(STACK_FLOATS + SCRATCH_FLOATS));
  // A stack grows down from where its thread's scratch space begins.
  const [scratch, ...others] = scratches.map(({ byteOffset }) => byteOffset + 4 * STACK_FLOATS);
  for (const address of others) host.startWorker({ module, memory, stackTop: address, scratch: address });

  const scalars = new Float64Array(memory.buffer, kernels.call(), MAX_NUMBERS);
  const shapes = new Uint32Array(memory.buffer, kernels.call() + scalars.byteLength, 4 * MAX_MATRICES);
  function textAt(address: number): string {
    const bytes = new Uint8Array(memory.buffer, address, 256);
    return String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Nothing more may run, since the call was left half done. */
  function crashed(kernel: KernelName, what: string): ReferentError {
    kernels.stop();
    return new ReferentError({
      code: "THREAD_CRASHED",
      cause: `${what} in the wasm back end's ${kernel} kernel`,
      remedy:
        "A training run goes on from its checkpoint with --resume. If this recurs, try --threads 1, and report it.",
    });
  }

  function call(kernel: KernelName, tasks: number): number {
    try {
      return kernels.run(KERNELS.indexOf(kernel), tasks, scratch, host.patience ?? PATIENCE);
    } catch (error) {
      throw error instanceof WebAssembly.RuntimeError
        ? crashed(kernel, `the main thread crashed (${error.message})`)
        : error;
    }
  }

  return {
    name: "wasm",
    instructions,
    threads: host.threads,
    bfloat16: false,
    integersPerWord: 2,
    runWords: 0,
    allocate,
    run(kernel, tasks, matrices, numbers) {
      scalars.fill(0).set(numbers);
      shapes.fill(0);
      for (const [i, m] of matrices.entries()) {
        if (m) shapes.set([m.buffer.byteOffset + 4 * m.offset, m.rows, m.cols, m.stride], 4 * i);
      }
      const problem = call(kernel, tasks);
      if (!problem) return;
      if (textAt(problem) === CRASHED) throw crashed(kernel, CRASHED);
      throw new RangeError(`The ${kernel} kernel refused its arguments: ${textAt(problem)}`);
    },
    close: () => kernels.stop(),
  };
}
