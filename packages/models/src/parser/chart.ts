import type { Span } from "@referent/text";

// A tree is a set of spans that do not cross, and its score is the sum of theirs. Trees are not binarised:
// a span is a run of one child or more, and a child is a word or a phrase. So each tree has one derivation.

export const spanCount = (length: number): number => (length * (length + 1)) / 2;

/** A span's place in a chart. Spans are listed by their end, and then by their start. */
export const cell = (start: number, end: number): number => spanCount(end - 1) + start;

const logAdd = (a: number, b: number): number => Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));

interface Inside {
  /** The span as one child: a phrase, or a word whether or not it is a phrase too. */
  child: Float64Array;
  /** The span as two children or more. */
  several: Float64Array;
  /** The span as either. */
  run: Float64Array;
}

/** With `Math.max` these are the best scores, and with `logAdd` the log of the sum of every way. */
function inside(scores: ArrayLike<number>, length: number, either: (a: number, b: number) => number): Inside {
  const [child, several, run] = [0, 1, 2].map(() => new Float64Array(spanCount(length)));
  for (let end = 1; end <= length; end++) {
    const word = cell(end - 1, end);
    child[word] = run[word] = either(0, scores[word]);
    for (let start = end - 2; start >= 0; start--) {
      const here = cell(start, end);
      let total = child[cell(start, start + 1)] + run[here + 1];
      for (let cut = start + 2; cut < end; cut++)
        total = either(total, child[cell(start, cut)] + run[cell(cut, end)]);
      several[here] = total;
      child[here] = total + scores[here];
      run[here] = either(total, child[here]);
    }
  }
  return { child, several, run };
}

/** The spans of the best tree, left to right and outer first. `length` is 1 or more. */
export function bestSpans(scores: ArrayLike<number>, length: number): Span[] {
  const { child, several, run } = inside(scores, length, Math.max);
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
  const { child, several, run } = inside(scores, length, logAdd);
  const [asChild, asRun, chances] = [0, 1, 2].map(() => new Float64Array(spanCount(length)));
  asRun[cell(0, length)] = 1;
  for (let end = length; end >= 1; end--) {
    for (let start = 0; start < end; start++) {
      const here = cell(start, end);
      const used = asChild[here] + asRun[here];
      const alone = 1 / (1 + Math.exp(-scores[here]));
      chances[here] = end - start === 1 ? used * alone : asChild[here] + asRun[here] * alone;
      for (let cut = start + 1; cut < end; cut++) {
        const [first, rest] = [cell(start, cut), cell(cut, end)];
        const chance = used * Math.exp(child[first] + run[rest] - several[here]);
        asChild[first] += chance;
        asRun[rest] += chance;
      }
    }
  }
  return { logTotal: run[cell(0, length)], chances };
}
