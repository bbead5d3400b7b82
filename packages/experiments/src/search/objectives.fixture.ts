// Standard test functions for optimisers. Each is to be minimised; `least` is its known minimum.

const HARTMANN = [
  { weight: 1, scale: [10, 3, 17, 3.5, 1.7, 8], centre: [1312, 1696, 5569, 124, 8283, 5886] },
  { weight: 1.2, scale: [0.05, 10, 17, 0.1, 8, 14], centre: [2329, 4135, 8307, 3736, 1004, 9991] },
  { weight: 3, scale: [3, 3.5, 1.7, 10, 17, 8], centre: [2348, 1451, 3522, 2883, 3047, 6650] },
  { weight: 3.2, scale: [17, 8, 0.05, 10, 0.1, 14], centre: [4047, 8828, 8732, 5743, 1091, 381] },
];

const sum = (terms) => terms.reduce((total, term) => total + term, 0);

export const TEST_FUNCTIONS = {
  Branin: {
    bounds: [
      [-5, 10],
      [0, 15],
    ],
    least: 0.397887,
    at: ([x, y]) =>
      (y - (5.1 * x * x) / (4 * Math.PI ** 2) + (5 * x) / Math.PI - 6) ** 2 +
      10 * (1 - 1 / (8 * Math.PI)) * Math.cos(x) +
      10,
  },
  "Rosenbrock-4": {
    bounds: Array(4).fill([-5, 10]),
    least: 0,
    at: (x) => sum(x.slice(1).map((next, i) => 100 * (next - x[i] ** 2) ** 2 + (1 - x[i]) ** 2)),
  },
  "Hartmann-6": {
    bounds: Array(6).fill([0, 1]),
    least: -3.32237,
    at: (x) =>
      -sum(
        HARTMANN.map(
          ({ weight, scale, centre }) =>
            weight * Math.exp(-sum(x.map((value, i) => scale[i] * (value - centre[i] / 1e4) ** 2))),
        ),
      ),
  },
};

/** How far each trial of one search ends above the function's minimum. `randomFor` gives a trial's generator. */
export function regrets({ bounds, least, at }, sampler, budget, randomFor) {
  const space = Object.fromEntries(bounds.map(([low, high], i) => [`x${i}`, { type: "uniform", low, high }]));
  const trials = [];
  while (trials.length < budget) {
    const parameters = sampler(space, trials, randomFor(trials.length));
    trials.push({ parameters, score: least - at(Object.values(parameters)) });
  }
  return trials.map(({ score }) => -score);
}
