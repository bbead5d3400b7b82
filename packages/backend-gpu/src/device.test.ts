import { expect, test } from "vitest";
import { createDevice } from "./device.ts";

function failingWith(message: string) {
  const fail = () => {
    throw new Error(message);
  };
  const device = createDevice({ createTensor: fail, executeOp: fail, tensorDataSync: fail });
  return [() => device.op("Exp", []), () => device.floats(1), () => device.read({ id: 1, shape: [1] })];
}

test.each([
  "Invalid TF_Status: 8\nMessage: failed to allocate memory",
  "Invalid TF_Status: 8\nMessage: OOM when allocating tensor with shape[9,9] and type float",
])("TensorFlow's %j is running out of memory", (message) => {
  for (const call of failingWith(message)) expect(call).toThrow("[OUT_OF_MEMORY]");
});

test("its other errors are not", () => {
  for (const call of failingWith("Invalid TF_Status: 3\nMessage: Incompatible shapes"))
    expect(call).toThrow(RangeError);
});
