import { cpuBackend } from "../../packages/backend-cpu/src/backend.ts";
import { kernelSets, nativeMachine } from "../../packages/backend-cpu/src/native.ts";
import { wasmBackend } from "../../packages/backend-cpu/src/node.ts";
import { referenceBackend } from "../../packages/engine/src/index.ts";
import { isolated } from "./isolated.ts";
import { conformance } from "./suite.ts";

/** tooling/check-sanitizer.js sets this. */
const prepare = process.env.REFERENT_ISOLATE ? isolated : (machine) => machine;
const native = (options) => cpuBackend(prepare(nativeMachine(options)));

conformance("reference", referenceBackend);
for (const threads of [1, 2, 5]) {
  conformance(`native, threads ${threads}`, () => native({ threads }));
  conformance(`native portable, threads ${threads}`, () => native({ threads, portable: true }));
  conformance(`wasm, threads ${threads}`, () => wasmBackend({ threads }));
}
// The fastest set of kernels that this processor runs is above, and so is the portable one.
for (const instructions of kernelSets().slice(1, -1))
  conformance(`native ${instructions}, threads 2`, () => native({ threads: 2, instructions }));
