import { nativeBackend, wasmBackend } from "@referent/backend-cpu/node";
import { ReferentError, UsageError } from "@referent/common";
import { type Backend, referenceBackend } from "@referent/engine";

export interface BackendOptions {
  /** By default `native`, or `wasm` where that is not built. */
  backend?: BackendName;
  /** By default, all cores. */
  threads?: number;
  /** Use `tensorflow`, and fail if it has no GPU, where it would otherwise compute on the CPU. */
  requireGpu?: boolean;
  /** Told of what was done in place of what was asked, such as a fallback. */
  onNotice?(message: string): void;
}

const OPENERS = {
  native: async (threads?: number) => nativeBackend({ threads }),
  wasm: (threads?: number) => wasmBackend({ threads }),
  reference: async () => referenceBackend(),
};

export type BackendName = keyof typeof OPENERS | "tensorflow";
export const BACKEND_NAMES: BackendName[] = ["native", "wasm", "tensorflow", "reference"];

/** It may end up on either device, so it always says which. */
async function openTensorflow({
  backend = "tensorflow",
  threads,
  requireGpu,
  onNotice,
}: BackendOptions): Promise<Backend> {
  if (backend !== "tensorflow") {
    throw new UsageError({
      code: "OPTION_INVALID",
      cause: `a GPU is required, and the ${backend} back end uses none`,
      remedy: "Leave out --backend, or choose tensorflow.",
    });
  }
  const { tensorflowBackend } = await import("@referent/backend-gpu/node");
  const opened = tensorflowBackend({ threads, requireGpu });
  onNotice?.(`Using ${opened.instructions}${opened.noGpu ? `, since ${opened.noGpu}` : ""}.`);
  return opened;
}

export async function openBackend(options: BackendOptions = {}): Promise<Backend> {
  const { backend, threads, requireGpu, onNotice } = options;
  if (backend === "tensorflow" || requireGpu) return openTensorflow(options);
  if (backend) return OPENERS[backend](threads);
  try {
    return await OPENERS.native(threads);
  } catch (error) {
    if (!(error instanceof ReferentError)) throw error;
    onNotice?.(`Using the wasm back end, since ${error.fault.cause}. See \`referent doctor\`.`);
    return OPENERS.wasm(threads);
  }
}

export async function withBackend<T>(
  options: BackendOptions,
  body: (backend: Backend) => T | Promise<T>,
): Promise<T> {
  const backend = await openBackend(options);
  try {
    return await body(backend);
  } finally {
    backend.close();
  }
}
