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
