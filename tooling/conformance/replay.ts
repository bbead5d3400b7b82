// The cases without a test runner, for tooling/check-arm.js.
// `record FILE` stores reference's results, and `check FILE SET` compares the native back end with them.
// It must have chosen that set of kernels.
import { readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { nativeBackend } from "../../packages/backend-cpu/src/native.ts";
import { referenceBackend } from "../../packages/engine/src/index.ts";
import { difference } from "./case.ts";
import { METHOD_CASES } from "./methods.ts";
import { MODEL_CASES } from "./models.ts";
import { LAYER_CASES } from "./transformer-layers.ts";
import { TRANSFORMER_CASES } from "./transformer-methods.ts";

const cases = [...METHOD_CASES, ...TRANSFORMER_CASES, ...LAYER_CASES, ...MODEL_CASES];
const [action, file, instructions] = process.argv.slice(2);

if (action === "record") {
  writeFileSync(file, serialize(cases.map((one) => one.run(referenceBackend()))));
} else {
  const expected = deserialize(readFileSync(file));
  const backend = nativeBackend({ threads: 2 });
  const faults = cases.flatMap((one, i) => difference(one, one.run(backend), expected[i]) ?? []);
  backend.close();
  if (backend.instructions !== instructions) faults.push(`The kernels should have been ${instructions}.`);
  for (const fault of faults) console.error(fault);
  const passed = cases.length - faults.length;
  console.log(
    `${passed} of ${cases.length} cases agree with reference on ${process.arch} (${backend.instructions}).`,
  );
  process.exitCode = faults.length > 0 ? 1 : 0;
}
