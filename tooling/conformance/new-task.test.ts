import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProcess } from "../../packages/experiments/src/jobs/jobs.fixture.ts";
import {
  readGrid,
  readSearch,
  runExperiment,
  runSearch,
  summariseExperiment,
} from "../../packages/experiments/src/node.ts";
import { registerTask } from "../../packages/models/src/index.ts";
import { toy, toyExamples } from "../../packages/models/src/toy/entry.fixture.ts";
import { evaluate, train } from "../../packages/referent/src/node.ts";
import { writeReport } from "../../packages/report/src/node.ts";
import { scratch } from "../../packages/testing/src/index.ts";

registerTask(toy);

const lines = (size: number): string =>
  toyExamples(size)
    .map((example) => `${JSON.stringify(example)}\n`)
    .join("");

test("a task that is one folder and one line is trained, evaluated, searched, cross-validated and reported", async () => {
  const folder = scratch({
    "train.jsonl": lines(24),
    "valid.jsonl": lines(6),
    "tuning.yaml": `preset: toy/default
space: { learningRate: { type: log-uniform, low: 0.01, high: 1 } }
splits: { train: train.jsonl, valid: valid.jsonl }
trials: 2`,
    "folded.yaml": `preset: toy/default
variants: { short: { set: { epochs: 1 } }, long: null }
splits: { train: train.jsonl }
folds: 3`,
  });
  const at = (path: string): string => join(folder, path);
  const data = { train: at("train.jsonl"), valid: at("valid.jsonl") };

  await train({ config: "toy/default", ...data, out: at("runs/plain"), threads: 1 });
  const scores = await evaluate({ model: at("runs/plain"), examples: data.valid, threads: 1 });
  expect(scores).toEqual({ examples: 6, hitRate: 1 });

  const search = await readSearch(at("tuning.yaml"));
  const { best } = await runSearch(search, { out: at("runs/tuning"), runner: inProcess() });
  expect(best).toMatchObject({ score: 1, config: { task: "toy" } });

  await runExperiment(await readGrid(at("folded.yaml")), { out: at("runs/folded"), runner: inProcess() });
  expect((await summariseExperiment(at("runs/folded"))).standings).toMatchObject([
    { pooled: true, examples: 24, metric: "hit rate", scores: [{ mean: 1 }, { mean: 1 }], comparisons: [] },
  ]);

  const { sections } = await writeReport({ paths: [at("runs")], out: at("report") });
  expect(sections.map(({ headline }) => headline)).toEqual([
    "short: 100.00% held-out hit rate",
    "plain: 100.00% validation hit rate",
    "100.00% on validation, in trial 1",
  ]);
  const markdown = readFileSync(at("report/report.md"), "utf8");
  expect(markdown).toContain("| long | 1 | 100.00 | 100.00–100.00 |");
  // Its predictions are neither right nor wrong, like those about a whole document.
  expect(markdown).not.toMatch(/McNemar|Wilson/);
});
