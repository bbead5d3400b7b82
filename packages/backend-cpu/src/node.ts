export type { CpuBackend } from "./backend.ts";
export { buildNative, type NativeOptions, nativeBackend } from "./native.ts";
export { wasmBackend } from "./wasm-threads.ts";
