import { demand } from "./arguments.ts";
import { holm } from "./holm.ts";
import {
  type BootstrapOptions,
  DEFAULT_CONFIDENCE,
  type Interval,
  pairedBootstrap,
  wilson,
} from "./intervals.ts";
import { disagreements, type McNemarTest, mcnemar } from "./mcnemar.ts";
import { type Pairing, type Prediction, pair, type System } from "./pairing.ts";

export interface CompareOptions extends BootstrapOptions {
  test?: McNemarTest;
}

export interface Score {
  name: string;
  file?: string;
  correct: number;
  accuracy: number;
  /** Wilson's. */
  interval: Interval;
}

export interface Comparison {
  system: string;
  against: string;
  /** Examples that only `system` gets right. */
  b: number;
  /** Examples that only `against` gets right. */
  c: number;
  p: number;
  /** By Holm's method, over all the comparisons made together. */
  adjustedP: number;
  /** The accuracy of `system` less that of `against`. */
  difference: number;
  /** For the difference, by the paired bootstrap. */
  interval: Interval;
  pairedBy: Pairing["pairedBy"];
}

export interface Comparisons {
  examples: number;
  test: McNemarTest;
  confidence: number;
  systems: Score[];
  comparisons: Comparison[];
}

const outcomes = (predictions: readonly Prediction[]): boolean[] => predictions.map(({ correct }) => correct);

function score({ name, file, predictions }: System, confidence: number): Score {
  const correct = outcomes(predictions).filter(Boolean).length;
  const interval = wilson(correct, predictions.length, confidence);
  return { name, file, correct, accuracy: correct / predictions.length, interval };
}

/** Tests each later system against the first. */
export function compareSystems(systems: readonly System[], options: CompareOptions = {}): Comparisons {
  demand(systems.length >= 2, "a comparison needs at least two systems", systems.length);
  const { test = "exact", confidence = DEFAULT_CONFIDENCE } = options;
  const [baseline, ...others] = systems;
  const tested = others.map((system) => {
    const { predictions, pairedBy } = pair(baseline, system);
    const counts = disagreements(outcomes(predictions), outcomes(baseline.predictions));
    return { system, counts, pairedBy, p: mcnemar(counts.b, counts.c, test) };
  });
  const adjusted = holm(tested.map(({ p }) => p));
  return {
    examples: baseline.predictions.length,
    test,
    confidence,
    systems: systems.map((system) => score(system, confidence)),
    comparisons: tested.map(({ system, counts, pairedBy, p }, i) => ({
      system: system.name,
      against: baseline.name,
      b: counts.b,
      c: counts.c,
      p,
      adjustedP: adjusted[i],
      difference: (counts.b - counts.c) / counts.examples,
      interval: pairedBootstrap(counts, options),
      pairedBy,
    })),
  };
}
