import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stories } from "../../apps/cli/src/commands/train.fixture.ts";
import { ANAPHORA, tinyRanker, tinyReader } from "../../packages/models/src/examples.fixture.ts";
import { BACKEND_NAMES, evaluate, train } from "../../packages/referent/src/node.ts";
import { scratch } from "../../packages/testing/src/index.ts";

const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
/** Within 1.3·10⁻⁴. A reader's predictions are rounded to four digits, so the last may fall either way. */
const near = (value) => expect.closeTo(value, 3.6);
const settings = { learningRate: 0.02, batchSize: 8, epochs: 3 };

describe.each([
  ["reader", tinyReader({ ...settings, annotator: "rules-lambada@1", entityLoss: "repeat" }), stories(40)],
  ["ranker", tinyRanker(settings), jsonLines(ANAPHORA)],
])("a %s", (_, config, content) => {
  test.each(BACKEND_NAMES)("trained on %s predicts the same on the other back ends", async (trainer) => {
    const folder = scratch({ "examples.jsonl": content });
    const [examples, model] = [join(folder, "examples.jsonl"), join(folder, "run")];
    await train({ config, train: examples, valid: examples, out: model, backend: trainer, threads: 2 });

    async function predictOn(backend, revive) {
      const predictions = join(folder, `${backend}.jsonl`);
      await evaluate({ model, examples, predictions, backend, threads: 2 });
      const lines = readFileSync(predictions, "utf8").trim().split("\n");
      return lines.map((line) => JSON.parse(line, revive));
    }
    const own = await predictOn(trainer, (_, value) => (typeof value === "number" ? near(value) : value));
    expect(own.length).toBe(content.trim().split("\n").length);
    expect(own.every(({ alternatives }) => alternatives.length > 1)).toBe(true);
    for (const other of BACKEND_NAMES.filter((name) => name !== trainer)) {
      expect(await predictOn(other), other).toEqual(own);
    }
  });
});
