import { join } from "node:path";
import { referent, scratch } from "@referent/testing";
import { expect, test } from "vitest";

/** Neither the addon nor TensorFlow can be found. */
function bare() {
  const folder = scratch({ "damaged.node": "not a library" });
  return {
    env: { ...process.env, REFERENT_ADDON: join(folder, "damaged.node"), REFERENT_TENSORFLOW: folder },
  };
}

test("doctor names the back ends that work, the default, and how to enable the rest", () => {
  const { json } = referent(["doctor", "--json"], bare());
  expect(json.default).toBe("wasm");
  expect(json.backends).toMatchObject([
    { name: "native", works: false, code: "NATIVE_UNAVAILABLE", remedy: expect.stringContaining("--build") },
    { name: "wasm", works: true, instructions: expect.stringContaining("SIMD"), threads: json.cores },
    { name: "tensorflow", works: false, code: "TENSORFLOW_UNAVAILABLE" },
    { name: "reference", works: true, threads: 1 },
  ]);
});

test("--backend tensorflow without TensorFlow says both ways to get it", () => {
  const { status, stderr } = referent(["bench", "--backend", "tensorflow"], bare());
  expect(status).toBe(1);
  expect(stderr).toMatch(/TENSORFLOW_UNAVAILABLE.*npm install @tensorflow\/tfjs-node-gpu.*setup-tensorflow/s);
});
