import { join } from "node:path";
import { referenceBackend } from "@referent/engine";
import { scratch } from "@referent/testing";
import { expect, test, vi } from "vitest";
import { train } from "../research/train.ts";
import { openBackend } from "./backends.ts";
import { doctor } from "./doctor.ts";

const noGpu = "these libraries do not load: libcudnn.so.8 (cuDNN 8)";

// It stands in for TensorFlow on a machine whose GPU it cannot use.
vi.mock("@referent/backend-gpu/node", () => ({
  tensorflowBackend({ requireGpu }) {
    if (requireGpu) throw new Error("no GPU");
    return {
      ...referenceBackend(),
      name: "tensorflow",
      instructions: "TensorFlow on the CPU",
      device: "CPU",
      noGpu,
    };
  },
}));

test("training says which device it uses and why, and records it", async () => {
  const example = {
    formatVersion: 1,
    kind: "cloze",
    id: "a",
    tokens: ["we", "fed", "rex", "so"],
    blank: null,
    answer: "rex",
  };
  const examples = join(scratch({ "a.jsonl": JSON.stringify(example) }), "a.jsonl");
  const onNotice = vi.fn();
  const options = {
    config: "lambada/attsum",
    set: { dim: 2, steps: 1 },
    train: examples,
    valid: examples,
    onNotice,
  };
  const record = await train({ ...options, backend: "tensorflow", out: join(examples, "../run") });
  expect(record).toMatchObject({ backend: "tensorflow", device: "CPU" });
  expect(onNotice).toHaveBeenCalledWith(`Using TensorFlow on the CPU, since ${noGpu}.`);
  await expect(train({ ...options, requireGpu: true, out: join(examples, "../other") })).rejects.toThrow(
    "no GPU",
  );
});

test("doctor names the device and the missing library", async () => {
  const { backends } = await doctor();
  expect(backends).toContainEqual(expect.objectContaining({ name: "tensorflow", device: "CPU", noGpu }));
});

test("a GPU cannot be required of a back end that uses none", async () => {
  await expect(openBackend({ backend: "wasm", requireGpu: true })).rejects.toThrow("OPTION_INVALID");
});
