import { availableParallelism, cpus } from "node:os";
import { buildNative } from "@referent/backend-cpu/node";
import { messageOf, ReferentError } from "@referent/common";
import type { Backend } from "@referent/engine";
import { BACKEND_NAMES, type BackendName, withBackend } from "./backends.ts";

interface Working {
  instructions: string;
  threads: number;
  /** "CPU" or a GPU's name, for a back end that may use either. */
  device?: string;
  /** Why that is the CPU, such as which library is missing. */
  noGpu?: string;
}

export type BackendStatus = { name: BackendName } & (
  | ({ works: true } & Working)
  | { works: false; code: string; cause: string; remedy: string }
);

export interface Diagnosis {
  node: string;
  platform: string;
  processor: string;
  cores: number;
  /** What is used without `--backend`; null if neither native nor wasm works. */
  default: BackendName | null;
  backends: BackendStatus[];
}

export interface DoctorOptions {
  /** Compile the native back end first. */
  build?: boolean;
}

/** A back end counts as working only once it has computed something. */
function exercise(backend: Backend & Partial<Working>): Working {
  const squared = backend.scope(() => {
    const x = backend.tensor(2, 2, Float32Array.of(1, 2, 3, 4));
    return backend.read(backend.matmul(x, x));
  });
  if (squared.join() !== "7,10,15,22") throw new Error("it multiplies wrongly");
  const { instructions = "plain JavaScript", threads, device, noGpu } = backend;
  return { instructions, threads, device, noGpu };
}

async function statusOf(name: BackendName): Promise<BackendStatus> {
  try {
    return { name, works: true, ...(await withBackend({ backend: name }, exercise)) };
  } catch (error) {
    const broken = {
      code: "BACKEND_BROKEN",
      cause: `the ${name} back end fails (${messageOf(error)})`,
      remedy: "Install Referent again; in a clone, run `pnpm build`.",
    };
    const { code, cause, remedy } = error instanceof ReferentError ? error.fault : broken;
    return { name, works: false, code, cause, remedy };
  }
}

/** Tries every back end on this machine. */
export async function doctor({ build }: DoctorOptions = {}): Promise<Diagnosis> {
  if (build && !buildNative()) {
    throw new ReferentError({
      code: "NATIVE_BUILD_FAILED",
      cause: "the native back end could not be compiled",
      remedy: "Install GCC or Clang, or name your compiler in CC. The wasm back end works without one.",
    });
  }
  const backends: BackendStatus[] = [];
  for (const name of BACKEND_NAMES) backends.push(await statusOf(name));
  return {
    node: process.versions.node,
    platform: `${process.platform}-${process.arch}`,
    processor: cpus()[0]?.model.trim() ?? "unknown",
    cores: availableParallelism(),
    default:
      backends.find(({ name, works }) => works && (name === "native" || name === "wasm"))?.name ?? null,
    backends,
  };
}
