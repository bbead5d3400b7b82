import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, ReferentError } from "@referent/common";
import { visibleGpus, whyNoGpu } from "./cuda.ts";

export interface Attribute {
  name: string;
  type: number;
  value: number | boolean;
}

/** TensorFlow's eager C API, as tfjs-node exposes it. Tensors are numbers. */
export interface Binding {
  readonly TF_Version: string;
  readonly TF_FLOAT: number;
  readonly TF_INT32: number;
  readonly TF_ATTR_INT: number;
  readonly TF_ATTR_BOOL: number;
  readonly TF_ATTR_TYPE: number;
  createTensor(shape: number[], type: number, values: Float32Array | Int32Array): number;
  deleteTensor(id: number): void;
  tensorDataSync(id: number): Float32Array;
  executeOp(
    name: string,
    attributes: Attribute[],
    inputs: number[],
    outputs: number,
  ): { id: number; shape: number[] }[];
  getNumOfTensors(): number;
  isUsingGpuDevice(): boolean;
}

export interface Runtime {
  binding: Binding;
  threads: number;
  /** "CPU", or the GPU's name. */
  device: string;
  /** Why it is the CPU, if it is. */
  noGpu?: string;
}

const PACKAGE = "@tensorflow/tfjs-node-gpu";

const require = createRequire(import.meta.url);

function unavailable(reason: string): ReferentError {
  return new ReferentError({
    code: "TENSORFLOW_UNAVAILABLE",
    cause: `the tensorflow back end needs ${PACKAGE}, which ${reason}`,
    remedy:
      `Run \`npm install ${PACKAGE}\` in your project, or in a folder that REFERENT_TENSORFLOW names. ` +
      "Where its download is blocked, `node tooling/setup-tensorflow.js` in a clone of Referent builds it for the CPU.",
  });
}

/** The folder that REFERENT_TENSORFLOW names, or else the peer dependency, or else the set-up script's build. */
function locate(): string {
  const chosen = process.env.REFERENT_TENSORFLOW;
  const fromScript = fileURLToPath(new URL("../../../.tools/tensorflow", import.meta.url));
  const within = (folder: string): string => join(resolve(folder), "node_modules", PACKAGE);
  for (const place of chosen ? [within(chosen)] : [PACKAGE, within(fromScript)]) {
    try {
      return require.resolve(place);
    } catch {}
  }
  throw unavailable(chosen ? `is not installed in ${chosen}` : "is not installed");
}

function start(path: string, threads: number): Runtime {
  process.env.TF_NUM_INTRAOP_THREADS = String(threads);
  process.env.TF_NUM_INTEROP_THREADS = "1";
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  // Recent GPUs otherwise round the operands of a product to 10 bits.
  process.env.NVIDIA_TF32_OVERRIDE ??= "0";
  // TensorFlow otherwise takes all of a GPU's memory at once.
  process.env.TF_FORCE_GPU_ALLOW_GROWTH ??= "true";
  // GPUs then have the numbers that nvidia-smi gives them.
  process.env.CUDA_DEVICE_ORDER ??= "PCI_BUS_ID";
  try {
    const binding: Binding = require(path).backend().binding;
    return binding.isUsingGpuDevice()
      ? { binding, threads, device: visibleGpus()[0]?.name ?? "GPU" }
      : { binding, threads, device: "CPU", noGpu: whyNoGpu() };
  } catch (error) {
    throw unavailable(`does not load (${messageOf(error).split("\n")[0].trim()})`);
  }
}

function gpuRequired(reason: string): ReferentError {
  return new ReferentError({
    code: "GPU_UNAVAILABLE",
    cause: `a GPU is required, and ${reason}`,
    remedy: `${PACKAGE} needs NVIDIA's driver, CUDA 11 and cuDNN 8. Install those, or leave out --require-gpu.`,
  });
}

let runtime: Runtime | undefined;

/** TensorFlow sizes its thread pool once a process, so the first call's `threads` holds for all. */
export function loadTensorflow(threads = availableParallelism(), requireGpu = false): Runtime {
  runtime ??= start(locate(), threads);
  if (requireGpu && runtime.noGpu !== undefined) throw gpuRequired(runtime.noGpu);
  return runtime;
}
