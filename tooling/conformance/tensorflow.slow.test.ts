import { expect, test } from "vitest";
import { tensorflowBackend } from "../../packages/backend-gpu/src/node.ts";
import { conformance } from "./suite.ts";

conformance("tensorflow", () => tensorflowBackend({ threads: 2 }));

test("a refused call leaks nothing, and a closed back end refuses all", () => {
  const backend = tensorflowBackend({ threads: 2 });
  const x = backend.keep(3, 2);
  const arrays = backend.liveArrays();
  for (const misuse of [
    () => backend.matmul(x, x),
    () => backend.concat([{ tensor: x }, { tensor: x, rows: Int32Array.of(0, 1, 3) }]),
    () => backend.addInto({ tensor: x, rows: Int32Array.of(0, 1, -2) }, { tensor: x }),
    () => backend.write(x, new Float32Array(5)),
  ]) {
    expect(misuse).toThrow(RangeError);
  }
  expect(backend.liveArrays()).toBe(arrays);
  backend.close();
  expect(() => backend.map("abs", x)).toThrow(/closed/);
});
