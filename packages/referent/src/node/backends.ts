import { nativeBackend, wasmBackend } from "@referent/backend-cpu/node";
import { tensorflowBackend } from "@referent/backend-gpu/node";
import { ReferentError } from "@referent/common";
import { type Backend, referenceBackend } from "@referent/engine";

export interface BackendOptions {
  /** By default `native`, or `wasm` where that is not built. */
  backend?: BackendName;
  /** By default, all cores. */
  threads?: number;
  /** Told of what was done in place of what was asked, such as a fallback. */
  onNotice?(message: string): void;
}

const OPENERS = {
  native: async (threads?: number) => nativeBackend({ threads }),
  wasm: (threads?: number) => wasmBackend({ threads }),
  tensorflow: async (threads?: number) => tensorflowBackend({ threads }),
  reference: async () => referenceBackend(),
};

export type BackendName = keyof typeof OPENERS;
export const BACKEND_NAMES = Object.keys(OPENERS) as BackendName[];

export async function openBackend({ backend, threads, onNotice }: BackendOptions = {}): Promise<Backend> {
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
