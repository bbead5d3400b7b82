export { type TensorflowBackend, tensorflowBackend } from "./backend.ts";
export { visibleGpus } from "./cuda.ts";
