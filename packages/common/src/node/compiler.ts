import { setFlagsFromString } from "node:v8";

/**
 * Makes V8 compile less eagerly, which suits a process that reads a few books and ends: by default a fifth of its
 * processor time goes to inlining. It affects the whole process, so only our own programs call it.
 */
export function compileSparingly(): void {
  setFlagsFromString("--max-inlined-bytecode-size=60");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  setFlagsFromString("--max-inlined-bytecode-size-absolute=400");
  // Later versions have no such flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=250000");
}
