// Builds the native addon with warnings as errors, AddressSanitizer and UBSan, and runs its tests on that build.
// Needs Linux and GCC with its sanitizer libraries, which Debian's gcc package brings.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildAddon, fail, requireProgram, root, run } from "./programs.js";

const addon = join(root, ".tools/sanitizer/addon.node");
const CFLAGS = "-Werror -O1 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all";

requireProgram("gcc", "On Debian, install gcc.");
// Node is not built with the sanitizer, so its library must be loaded first.
const library = run("gcc", ["-print-file-name=libasan.so"], { capture: true }).trim();
if (!existsSync(library)) fail("GCC has no libasan.so. Install your system's libasan package.");
buildAddon(addon, { CC: "gcc", CFLAGS });

const tests = [
  "tooling/conformance/cpu.test.ts",
  "packages/backend-cpu/src/backend.test.ts",
  "tooling/conformance/mutated-calls.test.ts",
  "-t",
  "native",
];
run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", "--reporter=dot", ...tests], {
  env: {
    LD_PRELOAD: library,
    // Node itself does not free everything at exit.
    ASAN_OPTIONS: "detect_leaks=0:malloc_context_size=0",
    REFERENT_ADDON: addon,
    REFERENT_ISOLATE: "1",
  },
});
