export type { CpuBackend } from "./backend.ts";
export { wasmBackend } from "./wasm.ts";
