import { cpuBackend } from "../../packages/backend-cpu/src/backend.ts";
import { kernelSets, nativeMachine } from "../../packages/backend-cpu/src/native.ts";
import { wasmBackend } from "../../packages/backend-cpu/src/node.ts";
import { referenceBackend } from "../../packages/engine/src/index.ts";
import { isolated } from "./isolated.ts";
import { BACKEND_CASES, conformance, ENCODER_CASES } from "./suite.ts";

/** tooling/check-sanitizer.js sets this. */
const prepare = process.env.REFERENT_ISOLATE ? isolated : (machine) => machine;
const native = (options) => cpuBackend(prepare(nativeMachine(options)));

conformance("reference", referenceBackend);
for (const instructions of kernelSets()) {
  // A set with VNNI has the same float32 kernels as the one without.
  const cases = instructions.endsWith("VNNI") && instructions !== kernelSets()[0] ? ENCODER_CASES : undefined;
  conformance(`native ${instructions}, threads 2`, () => native({ threads: 2, instructions }), cases);
}
conformance("wasm, threads 2", () => wasmBackend({ threads: 2 }));
for (const threads of [1, 5]) {
  conformance(`native, threads ${threads}`, () => native({ threads }), BACKEND_CASES);
  conformance(
    `native portable, threads ${threads}`,
    () => native({ threads, portable: true }),
    BACKEND_CASES,
  );
  conformance(`wasm, threads ${threads}`, () => wasmBackend({ threads }), BACKEND_CASES);
}
