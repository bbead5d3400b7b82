export { readEncoder } from "./encoder/read-encoder.ts";
