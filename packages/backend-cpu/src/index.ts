export type { CpuBackend } from "./backend.ts";
export { wasmBackend } from "./wasm-browser.ts";
