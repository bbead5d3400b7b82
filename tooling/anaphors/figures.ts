// How the first antecedents that `resolve` gives compare with GUM's.
import { percent } from "../../packages/common/src/index.ts";
import { type Span, spanIndexAt } from "../../packages/text/src/index.ts";
import type { GumText } from "./gum-texts.ts";

export interface Outcome {
  score: number;
  /** GUM has an anaphor that starts where this one does. */
  isAnaphor: boolean;
  /** The antecedent is within one word of GUM's. */
  isExact: boolean;
  /** The two have over half of the longer one's words in common. */
  overlaps: boolean;
}

/** `start` is the anaphor's. Both count characters. */
export function outcomeOf({ words, pairs }: GumText, start: number, best: Span & { score: number }): Outcome {
  const gold = pairs.find((pair) => pair.start === start)?.antecedent;
  const wordsIn = (span: Span): number =>
    Math.max(0, spanIndexAt(words, span.end) - spanIndexAt(words, span.start));
  const [ours, theirs] = [wordsIn(best), gold ? wordsIn(gold) : 0];
  const shared = gold
    ? wordsIn({ start: Math.max(best.start, gold.start), end: Math.min(best.end, gold.end) })
    : 0;
  return {
    score: best.score,
    isAnaphor: gold !== undefined,
    isExact: shared > 0 && ours + theirs - 2 * shared <= 1,
    overlaps: 2 * shared > Math.max(ours, theirs),
  };
}

const THRESHOLDS = [0, 0.25, 0.3, 0.4, 0.5];

export function printFigures(title: string, outcomes: Outcome[], texts: GumText[]): void {
  const expected = texts.flatMap(({ pairs }) => pairs).length;
  function at(threshold: number): { f1: number; row: Record<string, string | number> } {
    const given = outcomes.filter(({ score }) => score >= threshold);
    const total = (key: keyof Outcome): number => given.reduce((sum, one) => sum + Number(one[key]), 0);
    const f1 = (2 * total("isExact")) / (given.length + expected);
    const row = {
      threshold,
      answers: given.length,
      "mean score": percent(total("score") / given.length),
      overlap: percent(total("overlaps") / given.length),
      "of true anaphors": percent(total("overlaps") / total("isAnaphor")),
      answered: percent(total("isAnaphor") / expected),
      "pair F1": percent(f1),
    };
    return { f1, row };
  }
  const best = Array.from({ length: 100 }, (_, i) => at(i / 100)).reduce((a, b) => (b.f1 > a.f1 ? b : a));
  console.log(
    `${title}, ${expected} anaphors: the best pair F1 is ${percent(best.f1)}, at ${best.row.threshold}`,
  );
  console.table(THRESHOLDS.map((threshold) => at(threshold).row));
}
