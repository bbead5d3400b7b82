import { seeded } from "@referent/common";
import { compareSystems } from "./compare.ts";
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

const normalsFrom = (random: ReturnType<typeof seeded>) => () =>
  Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());

/** How often each test finds a difference at the 5% level. Examples vary in difficulty, and in which method they suit. */
export function rejections({ trials, examples, seeds, noise, lead = 0 }: Simulation) {
  const random = seeded(1, "simulation");
  const normal = normalsFrom(random);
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

/**
 * Two systems of 50%, on documents of 5 to 100 examples that vary in difficulty and in which system they suit.
 * How often they differ at the 5% level, and how often the first's 95% interval misses 50%.
 */
export function byDocumentRates({ trials, documents }: { trials: number; documents: number }) {
  const random = seeded(1, "documents");
  const normal = normalsFrom(random);
  const rates = { byDocument: { differ: 0, missed: 0 }, independent: { differ: 0, missed: 0 } };
  for (let trial = 0; trial < trials; trial++) {
    const texts = Array.from({ length: documents }, () => ({
      size: 5 + random.below(96),
      ease: 0.5 * normal(),
    }));
    const answers = [0, 1].map(() =>
      texts.flatMap(({ size, ease }, d) => {
        const odds = Math.exp(ease + 0.5 * normal());
        return Array.from({ length: size }, (_, i) => ({
          id: `${d}:${i}`,
          document: `${d}`,
          correct: random.next() * (1 + odds) > 1,
        }));
      }),
    );
    for (const [kind, rate] of Object.entries(rates)) {
      const systems = answers.map((all) => ({
        name: "",
        predictions: kind === "byDocument" ? all : all.map(({ id, correct }) => ({ id, correct })),
      }));
      const {
        systems: [{ interval }],
        comparisons: [{ p }],
      } = compareSystems(systems, { resamples: 100 });
      rate.differ += Number(p <= 0.05) / trials;
      rate.missed += Number(interval[0] > 0.5 || interval[1] < 0.5) / trials;
    }
  }
  return rates;
}
