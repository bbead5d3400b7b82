import type { Span } from "@referent/text";
import { sigmoid } from "../chances.ts";

// A tree is a set of spans that do not cross, and its score is the sum of theirs. Trees are not binarised:
// a span is a run of one child or more, and a child is a word or a phrase. So each tree has one derivation.

export const spanCount = (length: number): number => (length * (length + 1)) / 2;

/** A span's place in a chart. Spans are listed by their end, and then by their start. */
export const cell = (start: number, end: number): number => spanCount(end - 1) + start;

interface Inside {
  /** The span as one child: a phrase, or a word whether or not it is a phrase too. */
  child: Float64Array;
  /** The span as two children or more. */
  several: Float64Array;
  /** The span as either. */
  run: Float64Array;
}

const emptyInside = (length: number): Inside => ({
  child: new Float64Array(spanCount(length)),
  several: new Float64Array(spanCount(length)),
  run: new Float64Array(spanCount(length)),
});

/** The score of the best way to build each span. */
function bestWays(scores: ArrayLike<number>, length: number): Inside {
  const { child, several, run } = emptyInside(length);
  for (let end = 1; end <= length; end++) {
    const first = cell(0, end);
    child[first + end - 1] = run[first + end - 1] = Math.max(0, scores[first + end - 1]);
    for (let start = end - 2; start >= 0; start--) {
      let best = Number.NEGATIVE_INFINITY;
      // The cell of (start, cut + 1) lies `cut` places after that of (start, cut).
      for (let cut = start + 1, left = cell(start, cut); cut < end; left += cut++)
        best = Math.max(best, child[left] + run[first + cut]);
      const here = first + start;
      several[here] = best;
      child[here] = best + scores[here];
      run[here] = Math.max(best, child[here]);
    }
  }
  return { child, several, run };
}

/** Past this, the sums that end at a word are scaled down at once. */
const HUGE = 1e100;
/** A higher score makes a span no surer, so it stays out of the sums. */
const SURE_SCORE = 50;

/**
 * The sum of e^score over every way to build each span. Logarithms would cost most of the parser's time, so each word
 * has a scale, which divides the sum of every span that holds it. The whole sentence's sum is then 1.
 */
function allWays(scores: ArrayLike<number>, length: number): Inside & { logScale: number } {
  const { child, several, run } = emptyInside(length);
  let logScale = 0;
  function rescale(from: number, to: number, by: number): void {
    for (let i = from; i < to; i++) {
      child[i] /= by;
      several[i] /= by;
      run[i] /= by;
    }
    logScale += Math.log(by);
  }
  for (let end = 1; end <= length; end++) {
    const first = cell(0, end);
    for (let start = end - 1; start >= 0; start--) {
      const here = first + start;
      const weight = Math.exp(Math.min(scores[here], SURE_SCORE));
      let sum = Number(start === end - 1);
      for (let cut = start + 1, left = cell(start, cut); cut < end; left += cut++)
        sum += child[left] * run[first + cut];
      several[here] = sum;
      run[here] = sum * (1 + weight);
      child[here] = start === end - 1 ? run[here] : sum * weight;
      if (start === 0 || run[here] > HUGE) rescale(here, first + end, run[here]);
    }
  }
  return { child, several, run, logScale };
}

/** The spans of the best tree, left to right and outer first. `length` is 1 or more. */
export function bestSpans(scores: ArrayLike<number>, length: number): Span[] {
  const { child, several, run } = bestWays(scores, length);
  const spans: Span[] = [];
  function visit(start: number, end: number, asChild: boolean): void {
    const here = cell(start, end);
    const isWord = end - start === 1;
    if (scores[here] > 0 || (asChild && !isWord)) spans.push({ start, end });
    if (isWord) return;
    let cut = start + 1;
    while (cut < end - 1 && child[cell(start, cut)] + run[cell(cut, end)] < several[here]) cut++;
    visit(start, cut, true);
    visit(cut, end, false);
  }
  visit(0, length, false);
  return spans;
}

/** A span that is less likely than this passes nothing on to its parts. */
const NEGLIGIBLE = 1e-13;

/** Where a tree's probability goes as the exponential of its score: the log of their sum, and each span's chance. */
export function marginals(
  scores: ArrayLike<number>,
  length: number,
): { logTotal: number; chances: Float64Array } {
  const { child, several, run, logScale } = allWays(scores, length);
  const [asChild, asRun, chances] = [0, 1, 2].map(() => new Float64Array(spanCount(length)));
  asRun[cell(0, length)] = 1;
  let logTotal = logScale;
  for (let end = length; end >= 1; end--) {
    for (let start = 0; start < end; start++) {
      const here = cell(start, end);
      const used = asChild[here] + asRun[here];
      const alone = sigmoid(scores[here]);
      chances[here] = end - start === 1 ? used * alone : asChild[here] + asRun[here] * alone;
      logTotal += chances[here] * Math.max(0, scores[here] - SURE_SCORE);
      if (used < NEGLIGIBLE || several[here] < 1 / HUGE ** 3) continue;
      const [share, last] = [used / several[here], cell(0, end)];
      for (let cut = start + 1, left = cell(start, cut); cut < end; left += cut++) {
        const chance = share * child[left] * run[last + cut];
        asChild[left] += chance;
        asRun[last + cut] += chance;
      }
    }
  }
  return { logTotal, chances };
}
