import { scratch } from "@referent/testing";
import { afterEach, expect, test, vi } from "vitest";
import { tensorflowBackend } from "./node.ts";

// The operations need TensorFlow itself, and are tested in tooling/conformance.

afterEach(() => vi.unstubAllEnvs());

test("importing the package needs no TensorFlow, and opening it without says how to install that", () => {
  vi.stubEnv("REFERENT_TENSORFLOW", scratch());
  expect(() => tensorflowBackend()).toThrow(/is not installed in .*TENSORFLOW_UNAVAILABLE.*npm install/s);
});

test("a TensorFlow whose download was blocked is reported with the first line of its error", () => {
  const main = 'throw new Error("tfjs_binding.node is missing\\nand much more");';
  vi.stubEnv("REFERENT_TENSORFLOW", scratch({ "node_modules/@tensorflow/tfjs-node-gpu/index.js": main }));
  expect(() => tensorflowBackend()).toThrow("does not load (tfjs_binding.node is missing)");
});

vi.mock("./cuda.ts", () => ({
  visibleGpus: () => [{ id: "0", name: "Tesla T4" }],
  whyNoGpu: () => "libcudnn.so.8 is missing",
}));

/** A fresh copy of the package, over a stand-in for TensorFlow that notes how it was told to take memory. */
async function overStandIn(hasGpu: boolean): Promise<typeof tensorflowBackend> {
  const main = `const growth = process.env.TF_FORCE_GPU_ALLOW_GROWTH;
exports.backend = () => ({ binding: { TF_Version: "2.9.1, growth " + growth, isUsingGpuDevice: () => ${hasGpu} } });`;
  vi.stubEnv("TF_FORCE_GPU_ALLOW_GROWTH", undefined);
  vi.stubEnv("REFERENT_TENSORFLOW", scratch({ "node_modules/@tensorflow/tfjs-node-gpu/index.js": main }));
  vi.resetModules();
  return (await import("./node.ts")).tensorflowBackend;
}

test("on a GPU, it names the device, and lets its memory grow as needed", async () => {
  const open = await overStandIn(true);
  expect(open({ requireGpu: true })).toMatchObject({
    device: "Tesla T4",
    instructions: "TensorFlow 2.9.1, growth true on the Tesla T4",
    noGpu: undefined,
  });
});

test("without one, it says why, and refuses if a GPU is required", async () => {
  const open = await overStandIn(false);
  expect(open()).toMatchObject({ device: "CPU", noGpu: "libcudnn.so.8 is missing" });
  expect(() => open({ requireGpu: true })).toThrow("libcudnn.so.8 is missing [GPU_UNAVAILABLE]");
});
