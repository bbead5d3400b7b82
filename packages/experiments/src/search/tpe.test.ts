import { seeded } from "@referent/common";
import type { SearchSpace } from "@referent/report/node";
import { mcnemar } from "@referent/stats";
import { expect, test } from "vitest";
import { regrets, TEST_FUNCTIONS } from "./objectives.fixture.ts";
import { randomSampler } from "./random.ts";
import type { FinishedTrial, Sampler, TrialParameters } from "./space.ts";
import { tpeSampler } from "./tpe.ts";

const SEEDS = Array.from({ length: 30 }, (_, i) => i + 1);
const MIXED: SearchSpace = {
  "optimiser.rate": { type: "log-uniform", low: 1e-7, high: 1e-2 },
  "model.dim": { type: "log-integer", low: 30, high: 150 },
  "model.layers": { type: "integer", low: 1, high: 4 },
  "model.cell": { type: "choice", values: ["gru", "lstm", "rnn"] },
};
const mixedScore = (parameters: TrialParameters): number =>
  -Math.abs(Math.log10(Number(parameters["optimiser.rate"]) / 1e-4)) -
  Math.abs(Math.log(Number(parameters["model.dim"]) / 100)) -
  Math.abs(Number(parameters["model.layers"]) - 2) -
  Number(parameters["model.cell"] !== "lstm");

function search(
  sampler: Sampler,
  space: SearchSpace,
  score: (parameters: TrialParameters) => number | null,
  budget: number,
  seed = 1,
): FinishedTrial[] {
  const trials: FinishedTrial[] = [];
  while (trials.length < budget) {
    const parameters = sampler(space, trials, seeded(seed, trials.length));
    trials.push({ parameters, score: score(parameters) });
  }
  return trials;
}

/** A sign test over the seeds, which is McNemar's exact test by another name. */
function expectTpeToBeatRandom(loss: (sampler: Sampler, seed: number) => number): void {
  const gains = SEEDS.map((seed) => loss(randomSampler, seed) - loss(tpeSampler(), seed));
  const [wins, losses] = [gains.filter((gain) => gain > 0).length, gains.filter((gain) => gain < 0).length];
  expect(wins).toBeGreaterThan(losses);
  expect(mcnemar(wins, losses)).toBeLessThan(0.01);
}

test.each(Object.keys(TEST_FUNCTIONS))("beats random search on %s, in 50 trials over 30 seeds", (name) => {
  expectTpeToBeatRandom((sampler, seed) =>
    Math.min(...regrets(TEST_FUNCTIONS[name], sampler, 50, (trial: number) => seeded(seed, trial))),
  );
});

test("beats random search among integers, logarithms and choices", () => {
  expectTpeToBeatRandom((sampler, seed) =>
    Math.min(...search(sampler, MIXED, mixedScore, 30, seed).map(({ score }) => -Number(score))),
  );
});

test("is random search for as many trials as start-up takes", () => {
  const [tpe, random] = [tpeSampler({ startup: 6 }), randomSampler].map((sampler) =>
    search(sampler, MIXED, mixedScore, 7),
  );
  expect(tpe.slice(0, 6)).toEqual(random.slice(0, 6));
  expect(tpe[6]).not.toEqual(random[6]);
});

test("proposes the same again from stored trials, and leaves them as they were", () => {
  const trials = search(tpeSampler(), MIXED, mixedScore, 12);
  const stored = JSON.parse(JSON.stringify(trials.slice(0, 11)));
  expect(tpeSampler()(MIXED, stored, seeded(1, 11))).toEqual(trials[11].parameters);
  expect(stored).toEqual(trials.slice(0, 11));
});

test.each([null, Number.NaN])("steers away from where trials score %s", (failure) => {
  const space: SearchSpace = { x: { type: "uniform", low: 0, high: 1 } };
  const noise = seeded(2);
  const later = SEEDS.flatMap((seed) =>
    search(tpeSampler(), space, ({ x }) => (Number(x) > 0.5 ? failure : noise.next()), 20, seed).slice(10),
  );
  expect(later.filter(({ parameters }) => Number(parameters.x) > 0.5).length / later.length).toBeLessThan(
    0.2,
  );
});

test("keeps to a space that has changed since the earlier trials", () => {
  const trials = search(tpeSampler(), MIXED, mixedScore, 12);
  const changed: SearchSpace = {
    "model.layers": { type: "integer", low: 8, high: 9 },
    "model.cell": { type: "choice", values: ["new"] },
    constructor: { type: "choice", values: [1] },
  };
  const proposal = tpeSampler()(changed, trials, seeded(1));
  expect(proposal).toEqual({ "model.layers": expect.toBeOneOf([8, 9]), "model.cell": "new", constructor: 1 });
});

test("does not spend a small discrete search on repeating its favourite", () => {
  const space: SearchSpace = {
    x: { type: "integer", low: 1, high: 4 },
    y: { type: "integer", low: 1, high: 4 },
  };
  for (const seed of SEEDS) {
    const trials = search(tpeSampler({ startup: 1 }), space, ({ x, y }) => Number(x) + Number(y), 10, seed);
    expect(new Set(trials.map(({ parameters }) => JSON.stringify(parameters))).size).toBe(10);
  }
});
