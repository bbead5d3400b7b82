export { type TensorflowBackend, tensorflowBackend } from "./backend.ts";
