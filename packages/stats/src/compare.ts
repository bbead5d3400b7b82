import { demand } from "./arguments.ts";
import {
  type Documents,
  documentErrors,
  documentsOf,
  effectiveExamples,
  groupsOf,
  varianceOfMean,
} from "./documents.ts";
import { holm } from "./holm.ts";
import {
  type BootstrapOptions,
  DEFAULT_CONFIDENCE,
  type Interval,
  pairedBootstrap,
  shareInterval,
} from "./intervals.ts";
import { disagreements, type McNemarTest, mcnemar } from "./mcnemar.ts";
import { type Pairing, type Prediction, pair, type System } from "./pairing.ts";
import { intervalAround, twoSidedP } from "./two-errors.ts";

export interface CompareOptions extends BootstrapOptions {
  test?: McNemarTest;
}

export interface Score {
  name: string;
  file?: string;
  correct: number;
  accuracy: number;
  /** Wilson's, widened where examples share documents. */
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
  /** For the difference, by the paired bootstrap, widened where examples share documents. */
  interval: Interval;
  pairedBy: Pairing["pairedBy"];
}

export interface Comparisons {
  examples: number;
  /** How many there are, if examples share them. The intervals and p-values then allow for that. */
  documents?: number;
  test: McNemarTest;
  confidence: number;
  systems: Score[];
  comparisons: Comparison[];
}

const outcomes = (predictions: readonly Prediction[]): boolean[] => predictions.map(({ correct }) => correct);

function score({ name, file }: System, answers: boolean[], documents: Documents, confidence: number): Score {
  const correct = answers.filter(Boolean).length;
  const accuracy = correct / answers.length;
  const examples = effectiveExamples(answers.map(Number), documents, confidence);
  return { name, file, correct, accuracy, interval: shareInterval(accuracy, examples, confidence) };
}

/** McNemar's test and the paired bootstrap, or a t test over the documents wherever that is less sure. */
function testPair(
  ours: boolean[],
  theirs: boolean[],
  groups: number[][] | undefined,
  options: CompareOptions,
): Pick<Comparison, "b" | "c" | "p" | "difference" | "interval"> {
  const counts = disagreements(ours, theirs);
  const { b, c } = counts;
  const difference = (b - c) / counts.examples;
  const [p, interval] = [mcnemar(b, c, options.test), pairedBootstrap(counts, options)];
  if (!groups) return { b, c, p, difference, interval };
  const leads = ours.map((right, i) => Number(right) - Number(theirs[i]));
  const errors = documentErrors(varianceOfMean(leads, groups), groups.length);
  const [low, high] = intervalAround(difference, errors, options.confidence ?? DEFAULT_CONFIDENCE, -1);
  return {
    b,
    c,
    p: Math.max(p, twoSidedP(difference, errors)),
    difference,
    interval: [Math.min(interval[0], low), Math.max(interval[1], high)],
  };
}

/** Tests each later system against the first. */
export function compareSystems(systems: readonly System[], options: CompareOptions = {}): Comparisons {
  demand(systems.length >= 2, "a comparison needs at least two systems", systems.length);
  const { test = "exact", confidence = DEFAULT_CONFIDENCE } = options;
  const [baseline, ...others] = systems;
  const pairings = others.map((system) => pair(baseline, system));
  const paired = [baseline, ...pairings].map(({ predictions }) => predictions);
  const [answers, documents] = [paired.map(outcomes), documentsOf(paired)];
  const groups = groupsOf(documents);
  const tested = answers.slice(1).map((own) => testPair(own, answers[0], groups, { ...options, test }));
  const adjusted = holm(tested.map(({ p }) => p));
  return {
    examples: baseline.predictions.length,
    ...(groups && { documents: groups.length }),
    test,
    confidence,
    systems: systems.map((system, i) => score(system, answers[i], documents, confidence)),
    comparisons: tested.map((found, i) => ({
      system: others[i].name,
      against: baseline.name,
      ...found,
      adjustedP: adjusted[i],
      pairedBy: pairings[i].pairedBy,
    })),
  };
}
