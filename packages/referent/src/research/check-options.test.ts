import { expect, test } from "vitest";
import { evaluate } from "./evaluate.ts";
import { train } from "./train.ts";

const run = { config: "lambada/default", train: "a.jsonl", valid: "b.jsonl", out: "run" };

test.each([
  [() => train({ ...run, valid: undefined }), /valid: missing/],
  [() => train({ ...run, minuts: 5 }), /Did you mean "minutes"/],
  [() => train({ ...run, seed: "7" }), /seed: .*number/],
  [() => train(undefined), /expected object/],
  [() => evaluate({ model: "ranker", example: "b.jsonl" }), /Did you mean "examples"/],
])("a wrong option is refused by name: %#", async (call, message) => {
  await expect(call()).rejects.toMatchObject({
    code: "OPTION_INVALID",
    message: expect.stringMatching(message),
  });
});
