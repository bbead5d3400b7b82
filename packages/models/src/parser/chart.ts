import type { Span } from "@referent/text";
import { sigmoid } from "../chances.ts";

// A tree is a set of spans that do not cross, and its score is the sum of theirs. Trees are not binarised:
// a span is a run of one child or more, and a child is a word or a phrase. So each tree has one derivation.

export const spanCount = (length: number): number => (length * (length + 1)) / 2;

/** A span's place in a chart. Spans are listed by their end, and then by their start. */
export const cell = (start: number, end: number): number => spanCount(end - 1) + start;

/** A term that is this far below the largest, in logs, changes no sum. */
const NEGLIGIBLE = -30;

const STEPS = 64;
const POWERS = Float64Array.from({ length: 2 - NEGLIGIBLE * STEPS }, (_, i) => Math.exp(-i / STEPS));

/** e^x from NEGLIGIBLE to 0, to eleven digits. `Math.exp` took a third of the parser's time. */
function exp(x: number): number {
  const step = (0.5 - x * STEPS) | 0;
  const rest = x + step / STEPS;
  return POWERS[step] * (1 + rest * (1 + rest * (1 / 2 + rest * (1 / 6 + rest / 24))));
}

/** Puts together the scores of the first `count` ways to build a span. */
type Gather = (ways: Float64Array, count: number) => number;

const best: Gather = (ways, count) => {
  let largest = ways[0];
  for (let i = 1; i < count; i++) largest = Math.max(largest, ways[i]);
  return largest;
};

const logSum: Gather = (ways, count) => {
  const largest = best(ways, count);
  let sum = 0;
  for (let i = 0; i < count; i++) if (ways[i] - largest > NEGLIGIBLE) sum += exp(ways[i] - largest);
  return largest + Math.log(sum);
};

interface Inside {
  /** The span as one child: a phrase, or a word whether or not it is a phrase too. */
  child: Float64Array;
  /** The span as two children or more. */
  several: Float64Array;
  /** The span as either. */
  run: Float64Array;
}

/** With `best` these are the best scores, and with `logSum` the log of the sum of every way. */
function inside(scores: ArrayLike<number>, length: number, gather: Gather): Inside {
  const [child, several, run] = [0, 1, 2].map(() => new Float64Array(spanCount(length)));
  const ways = new Float64Array(length + 1);
  function either(a: number, b: number): number {
    ways[0] = a;
    ways[1] = b;
    return gather(ways, 2);
  }
  for (let end = 1; end <= length; end++) {
    const [word, first] = [cell(end - 1, end), cell(0, end)];
    child[word] = run[word] = either(0, scores[word]);
    for (let start = end - 2; start >= 0; start--) {
      const here = first + start;
      // The cell of (start, cut + 1) lies `cut` places after that of (start, cut).
      for (let cut = start + 1, left = cell(start, cut); cut < end; left += cut++)
        ways[cut - start - 1] = child[left] + run[first + cut];
      several[here] = gather(ways, end - start - 1);
      child[here] = several[here] + scores[here];
      run[here] = either(several[here], child[here]);
    }
  }
  return { child, several, run };
}

/** The spans of the best tree, left to right and outer first. `length` is 1 or more. */
export function bestSpans(scores: ArrayLike<number>, length: number): Span[] {
  const { child, several, run } = inside(scores, length, best);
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

/** Where a tree's probability goes as the exponential of its score: the log of their sum, and each span's chance. */
export function marginals(
  scores: ArrayLike<number>,
  length: number,
): { logTotal: number; chances: Float64Array } {
  const { child, several, run } = inside(scores, length, logSum);
  const [asChild, asRun, chances] = [0, 1, 2].map(() => new Float64Array(spanCount(length)));
  asRun[cell(0, length)] = 1;
  for (let end = length; end >= 1; end--) {
    for (let start = 0; start < end; start++) {
      const here = cell(start, end);
      const used = asChild[here] + asRun[here];
      const alone = sigmoid(scores[here]);
      chances[here] = end - start === 1 ? used * alone : asChild[here] + asRun[here] * alone;
      if (used < POWERS[POWERS.length - 1]) continue;
      for (let cut = start + 1; cut < end; cut++) {
        const first = cell(start, cut);
        const rest = cell(cut, end);
        const share = child[first] + run[rest] - several[here];
        if (share < NEGLIGIBLE) continue;
        const chance = used * exp(share);
        asChild[first] += chance;
        asRun[rest] += chance;
      }
    }
  }
  return { logTotal: run[cell(0, length)], chances };
}
