export { type Reading, readInput } from "./read-input.ts";
