import { seeded } from "@referent/common";
import { disagreements, mcnemar } from "./mcnemar.ts";
import { compareOverSeeds } from "./seeds.ts";

export interface Simulation {
  trials: number;
  examples: number;
  /** For the first method and for the second. */
  seeds: [number, number];
  /** The standard deviation of a run's skill, in logits. 0.1 is about 1.6 points of accuracy. */
  noise: [number, number];
  /** The second method's true lead, in logits. */
  lead?: number;
}

/** How often each test finds a difference at the 5% level. Examples vary in difficulty, and in which method they suit. */
export function rejections({ trials, examples, seeds, noise, lead = 0 }: Simulation) {
  const random = seeded(1, "simulation");
  const normal = () => Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
  const found = { overSeeds: 0, mcnemar: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const ease = Array.from({ length: examples }, () => 2 * normal());
    const methods = [0, 1].map((side) => {
      const odds = ease.map((logit) => Math.exp(logit + 0.7 * normal() + side * lead));
      const runs = Array.from({ length: seeds[side] }, () => {
        const skill = Math.exp(noise[side] * normal());
        return odds.map((one) => random.next() * (1 + one * skill) > 1);
      });
      return { name: `${side}`, runs };
    });
    const { b, c } = disagreements(methods[1].runs[0], methods[0].runs[0]);
    found.mcnemar += Number(mcnemar(b, c) <= 0.05);
    found.overSeeds += Number(compareOverSeeds(methods).comparisons[0].p <= 0.05);
  }
  return { overSeeds: found.overSeeds / trials, mcnemar: found.mcnemar / trials };
}
