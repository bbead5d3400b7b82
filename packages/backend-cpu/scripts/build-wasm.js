// Compiles the same C kernels to WebAssembly, with a Clang that is itself WebAssembly and comes from npm.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runClang } from "@yowasp/clang";
import { C_FLAGS, packageRoot, readSources } from "./sources.js";

const LINK = ["--no-entry", "--strip-debug", "--import-memory", "--shared-memory", "--max-memory=4294967296"];

// Freestanding, so that no loop becomes a call to a library that is not there.
const FLAGS = ["--target=wasm32", "-msimd128", "-matomics", "-mbulk-memory", "-ffreestanding", "-nostdlib"];
// Strength reduction would stop constant offsets from folding into the loads of the inner loop.
const TUNING = ["-mllvm", "-disable-lsr"];

// V8 would spend longer optimising Clang than running it. The output is the same either way.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");

const folder = join(packageRoot, "wasm");
mkdirSync(folder, { recursive: true });
for (const [name, extra] of Object.entries({ simd: [], relaxed: ["-mrelaxed-simd"] })) {
  const link = `-Wl,${LINK.join(",")},--export=__stack_pointer`;
  const args = [...C_FLAGS, "-Werror", ...FLAGS, ...TUNING, ...extra, link, "float32.c", "int8.c", "wasm.c"];
  // Clang has printed its errors by then, and what it throws holds every source file.
  const files = await runClang(["clang", ...args, "-o", "out.wasm"], readSources()).catch(() =>
    process.exit(1),
  );
  writeFileSync(join(folder, `${name}.wasm`), files["out.wasm"]);
}
