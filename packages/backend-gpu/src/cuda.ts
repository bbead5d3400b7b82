// What can be learnt of this machine's GPUs without starting TensorFlow.
import { execFileSync } from "node:child_process";

export interface Gpu {
  /** What CUDA_VISIBLE_DEVICES calls it. */
  id: string;
  name?: string;
}

/** TensorFlow 2.9, which tfjs-node-gpu 4.22 downloads, uses no GPU unless all of these load. */
const LIBRARIES = [
  { linux: "libcuda.so.1", windows: "nvcuda.dll", from: "NVIDIA's driver" },
  { linux: "libcudart.so.11.0", windows: "cudart64_110.dll", from: "CUDA 11" },
  { linux: "libcublas.so.11", windows: "cublas64_11.dll", from: "CUDA 11" },
  { linux: "libcublasLt.so.11", windows: "cublasLt64_11.dll", from: "CUDA 11" },
  { linux: "libcufft.so.10", windows: "cufft64_10.dll", from: "CUDA 11" },
  { linux: "libcurand.so.10", windows: "curand64_10.dll", from: "CUDA 11" },
  { linux: "libcusolver.so.11", windows: "cusolver64_11.dll", from: "CUDA 11" },
  { linux: "libcusparse.so.11", windows: "cusparse64_11.dll", from: "CUDA 11" },
  { linux: "libcudnn.so.8", windows: "cudnn64_8.dll", from: "cuDNN 8" },
];

/** As the driver's own tool lists them. None where that is missing or fails. */
function installedGpus(): { index: string; uuid: string; name: string }[] {
  try {
    const query = ["--query-gpu=index,uuid,name", "--format=csv,noheader"];
    const lines = execFileSync("nvidia-smi", query, { encoding: "utf8", stdio: "pipe", timeout: 10_000 });
    return [...lines.matchAll(/^(\d+), (\S+), (.+)$/gm)].map(([, index, uuid, name]) => ({
      index,
      uuid,
      name,
    }));
  } catch {
    return [];
  }
}

/** The GPUs that this process may use. TensorFlow computes on the first. */
export function visibleGpus(): Gpu[] {
  const installed = installedGpus();
  const chosen = process.env.CUDA_VISIBLE_DEVICES;
  if (chosen === undefined) return installed.map(({ index, name }) => ({ id: index, name }));
  const gpus: Gpu[] = [];
  for (const id of chosen.split(",").map((word) => word.trim())) {
    // CUDA reads the list as far as the first entry that names no device, such as -1.
    if (!/^(\d+$|GPU-|MIG-)/.test(id)) break;
    gpus.push({ id, name: installed.find(({ index, uuid }) => index === id || uuid.startsWith(id))?.name });
  }
  return gpus;
}

/** Asks the system's loader, as TensorFlow does. Node opens the library, and then objects that it is no addon. */
export function loads(library: string): boolean {
  try {
    process.dlopen({ exports: {} }, library);
    return true;
  } catch (error) {
    return String(error).includes("did not self-register");
  }
}

/** The likeliest reason that TensorFlow has found no GPU, as a clause. */
export function whyNoGpu(): string {
  if (process.platform === "darwin") return "macOS has no CUDA";
  if (process.env.CUDA_VISIBLE_DEVICES !== undefined && visibleGpus().length === 0) {
    return "CUDA_VISIBLE_DEVICES names no GPU";
  }
  const missing = LIBRARIES.flatMap(({ linux, windows, from }) => {
    const file = process.platform === "win32" ? windows : linux;
    return loads(file) ? [] : `${file} (${from})`;
  });
  return missing.length > 0
    ? `these libraries do not load: ${missing.join(", ")}`
    : "CUDA 11 and cuDNN 8 load, but TensorFlow finds no GPU or was built for the CPU alone";
}
