import { join } from "node:path";
import { registerTask } from "@referent/models";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { toy, toyExamples } from "../../../models/src/toy/entry.fixture.ts";
import { evaluateModel } from "./evaluate.ts";
import { train } from "./train.ts";

registerTask(toy);

test("a task that is one folder and one line is trained, stored, evaluated and described", async () => {
  const lines = toyExamples(12).map((example) => JSON.stringify(example));
  const folder = scratch({ "toy.jsonl": lines.join("\n") });
  const [examples, out] = [join(folder, "toy.jsonl"), join(folder, "run")];
  await train({ config: "toy/default", train: examples, valid: examples, out, threads: 1 });
  expect(await evaluateModel({ model: out, examples, threads: 1 })).toMatchObject({
    scores: { examples: 12, hitRate: 1 },
    description: ["Hit rate 100.00% on 12 sentences"],
  });
});

test("a name that another task has is refused", () => {
  expect(() => registerTask({ ...toy })).toThrow('already uses the name "toy"');
  expect(() => registerTask({ ...toy, name: "other" })).toThrow('already uses the name "toy/default"');
});
