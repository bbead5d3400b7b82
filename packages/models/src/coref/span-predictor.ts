import {
  addRows,
  concat,
  dense,
  denseLayer,
  elu,
  gather,
  leaf,
  linear,
  lookup,
  normal,
  offsetsOf,
  type ParameterStore,
  range,
  read,
  type Value,
} from "@referent/engine";
import type { Span } from "@referent/text";
import { pointerLoss, type Scores } from "../pointer-loss.ts";
import type { Head } from "./mention-scorer.ts";

/** How far from its head a mention's first and last words may be. */
export const REACH = { start: 20, end: 50 };
/** Words further from the head share one vector for their distance. */
const DISTANCES = 24;

export type Side = keyof typeof REACH;

/** A segment for each head, whose entry k scores the word k places from it as that end of its mention. */
export type SpanScorer = Record<Side, (heads: Head[]) => Scores>;

function choicesOf({ head, within }: Head, side: Side): number {
  return Math.min(REACH[side], side === "start" ? head - within.start : within.end - 1 - head) + 1;
}

function createSide(store: ParameterStore, side: Side, width: number, units: number) {
  const step = side === "start" ? -1 : 1;
  const matrix = (name: string, rows: number, cols: number) =>
    store.add({ name: `${side}.${name}`, rows, cols, initialise: normal(0.1) });
  const headLayer = denseLayer(store, `${side}.head`, width, units);
  const edgeLayer = denseLayer(store, `${side}.edge`, 2 * width, units);
  const distances = matrix("distances", DISTANCES, units);
  const output = matrix("output", units, 1);

  return (states: Value): SpanScorer[Side] => {
    const { tape, tensor } = states;
    // An edge lies between a word and the one beyond it.
    const beyond = range(0, tensor.rows).map((row) => (row + step < tensor.rows ? row + step : -1));
    const edges = dense(concat(states, { of: states, rows: beyond }), edgeLayer);
    const asHeads = dense(states, headLayer);
    return (heads) => {
      const offsets = offsetsOf(heads.map((head) => choicesOf(head, side)));
      const [ofHead, ofEdge, ofDistance] = [0, 1, 2].map(() => new Int32Array(offsets[heads.length]));
      for (const [s, { row }] of heads.entries()) {
        for (let k = 0, entry = offsets[s]; entry < offsets[s + 1]; k++, entry++) {
          ofHead[entry] = row;
          ofEdge[entry] = row + step * k;
          ofDistance[entry] = Math.min(k, DISTANCES - 1);
        }
      }
      const hidden = addRows(
        gather(asHeads, ofHead),
        { of: edges, rows: ofEdge },
        lookup(tape, distances, ofDistance),
      );
      return { scores: linear(elu(hidden), leaf(tape, output)), offsets };
    };
  };
}

export function createSpanPredictor(
  store: ParameterStore,
  width: number,
  units: number,
): (states: Value) => SpanScorer {
  const [start, end] = [createSide(store, "start", width, units), createSide(store, "end", width, units)];
  return (states) => ({ start: start(states), end: end(states) });
}

/** The loss of one side of the mentions, where that end is within reach of the head. */
export function spanLoss(scorer: SpanScorer, side: Side, mentions: (Head & Span)[]): Value[] {
  const answerOf = ({ head, start, end }: Head & Span): number =>
    side === "start" ? head - start : end - 1 - head;
  const taught = mentions.filter((one) => answerOf(one) >= 0 && answerOf(one) < choicesOf(one, side));
  const answers = taught.map((one) => [answerOf(one)]);
  return taught.length > 0 ? [pointerLoss(scorer[side](taught), answers)] : [];
}

function bestEntries({ scores, offsets }: Scores): Int32Array {
  const values = read(scores);
  return offsets.subarray(1).map((end, s) => {
    let best = offsets[s];
    for (let entry = best + 1; entry < end; entry++) if (values[entry] > values[best]) best = entry;
    return best - offsets[s];
  });
}

/** Each head's likeliest mention, in the document's tokens. */
export function bestSpans(scorer: SpanScorer, heads: Head[]): Span[] {
  const [before, after] = [bestEntries(scorer.start(heads)), bestEntries(scorer.end(heads))];
  return heads.map(({ head }, i) => ({ start: head - before[i], end: head + after[i] + 1 }));
}
