import { availableParallelism, cpus } from "node:os";
import { buildNative } from "@referent/backend-cpu/node";
import { messageOf, ReferentError } from "@referent/common";
import type { Backend } from "@referent/engine";
import { BACKEND_NAMES, type BackendName, withBackend } from "./backends.ts";

export type BackendStatus = { name: BackendName } & (
  | { works: true; instructions: string; threads: number }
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
function exercise(backend: Backend & { instructions?: string }): { instructions: string; threads: number } {
  const squared = backend.scope(() => {
    const x = backend.tensor(2, 2, Float32Array.of(1, 2, 3, 4));
    return backend.read(backend.matmul(x, x));
  });
  if (squared.join() !== "7,10,15,22") throw new Error("it multiplies wrongly");
  return { instructions: backend.instructions ?? "plain JavaScript", threads: backend.threads };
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
