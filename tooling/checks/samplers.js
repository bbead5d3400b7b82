// Prints how close random search and TPE get to three functions' minima. Build first.
//   npx tsx tooling/checks/samplers.js [PYTHON]      With a Python that has Optuna, its TPE is shown too.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { seeded } from "../../packages/common/dist/index.js";
import { randomSampler } from "../../packages/experiments/dist/search/random.js";
import { tpeOptionsSchema, tpeSampler } from "../../packages/experiments/dist/search/tpe.js";
import { regrets, TEST_FUNCTIONS } from "../../packages/experiments/src/search/objectives.fixture.ts";
import { median, printHeading, printRow } from "../figures.js";

const SEEDS = Array.from({ length: 30 }, (_, i) => i + 1);
const BUDGETS = [10, 30, 100];
const budget = Math.max(...BUDGETS);
const [python] = process.argv.slice(2);

const ours = (sampler) => (name) =>
  SEEDS.map((seed) => regrets(TEST_FUNCTIONS[name], sampler, budget, (trial) => seeded(seed, trial)));

const optuna = (options) => (name) => {
  const { bounds, least, at } = TEST_FUNCTIONS[name];
  const points = SEEDS.map((seed) =>
    bounds.map(([low, high], i) => low + (high - low) * seeded(seed, i).next()),
  );
  const request = {
    name,
    bounds,
    least,
    budget,
    options,
    seeds: SEEDS,
    probes: points.map((x) => [x, at(x)]),
  };
  const script = fileURLToPath(new URL("optuna_tpe.py", import.meta.url));
  return JSON.parse(execFileSync(python, [script], { input: JSON.stringify(request) }));
};

const methods = { Random: ours(randomSampler), TPE: ours(tpeSampler()) };
if (python) {
  methods.Optuna = optuna({});
  methods["Optuna, matched"] = optuna({
    n_startup_trials: tpeOptionsSchema.parse({}).startup,
    multivariate: true,
  });
}

printHeading(["Function"], ["Trials", ...Object.keys(methods), "Seeds where TPE beats random"]);
for (const name of Object.keys(TEST_FUNCTIONS)) {
  const searches = Object.values(methods).map((method) => method(name));
  for (const trials of BUDGETS) {
    const best = searches.map((runs) => runs.map((run) => Math.min(...run.slice(0, trials))));
    const [random, tpe] = best;
    const wins = tpe.filter((regret, i) => regret < random[i]).length;
    printRow([name, trials, ...best.map((values) => Number(median(values).toPrecision(3))), wins]);
  }
}
