import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, run } from "../programs.js";

/** An environment in which every system finds a processor with nothing wider than AVX2. It needs Linux. */
export function avx2Environment() {
  const library = join(root, ".tools/only-avx2.so");
  mkdirSync(dirname(library), { recursive: true });
  run("cc", ["-shared", "-fPIC", "tooling/bench/only-avx2.c", "-o", library, "-ldl"]);
  return { ...process.env, LD_PRELOAD: library };
}
