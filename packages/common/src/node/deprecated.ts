export {
  /** @deprecated Use `readBytes` or `readText`. */
  wholeBytes,
} from "./sources.ts";
