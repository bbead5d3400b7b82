// How often the test over seeds, and McNemar's, find a difference between simulated methods.
import { percent } from "@referent/common";
import { rejections, type Simulation } from "../src/simulation.fixture.ts";

const CASES: Pick<Simulation, "seeds" | "noise" | "lead">[] = [
  { seeds: [3, 3], noise: [0, 0] },
  { seeds: [3, 3], noise: [0.05, 0.05] },
  { seeds: [3, 3], noise: [0.15, 0.15] },
  { seeds: [3, 3], noise: [0.05, 0.2] },
  { seeds: [2, 2], noise: [0.15, 0.15] },
  { seeds: [5, 5], noise: [0.15, 0.15] },
  { seeds: [3, 3], noise: [0.05, 0.05], lead: 0.3 },
];

for (const one of CASES) {
  const { overSeeds, mcnemar } = rejections({
    trials: Number(process.argv[2] ?? 2000),
    examples: 2000,
    ...one,
  });
  console.log(`${JSON.stringify(one)}  over seeds ${percent(overSeeds)}, McNemar ${percent(mcnemar)}`);
}
