import {
  add,
  type Backend,
  constant,
  dots,
  leaf,
  offsetsOf,
  type Parameter,
  read,
  scale,
  sum,
  type Tape,
  type Value,
  withTape,
} from "@referent/engine";
import { pointerLoss } from "../../pointer-loss.ts";
import { type Ranker, type RankerInput, scoreCandidates } from "./network.ts";

export interface RankerBatch {
  inputs: RankerInput[];
  /** For each candidate of each input. Every input has both kinds. */
  positive: boolean[][];
}

/** About as many tokens as keep one pass within the processor's cache. */
const PASS_TOKENS = 4096;

export const tokensOf = ({ sentence, candidates }: RankerInput): number =>
  candidates.reduce((total, { words }) => total + words.length, sentence.words.length);

/** Each input's scores, keeping nothing for a backward pass. */
export function scoresOf(
  backend: Backend,
  ranker: Ranker,
  inputs: RankerInput[],
  seed?: number,
): Float32Array[] {
  const scores: Float32Array[] = [];
  while (scores.length < inputs.length) {
    let end = scores.length;
    for (let tokens = 0; end < inputs.length && tokens < PASS_TOKENS; end++) tokens += tokensOf(inputs[end]);
    const some = inputs.slice(scores.length, end);
    let column = withTape(backend, "infer", (tape) => read(scoreCandidates(tape, ranker, some, seed)));
    for (const { candidates } of some) {
      scores.push(column.subarray(0, candidates.length));
      column = column.subarray(candidates.length);
    }
  }
  return scores;
}

function best(scores: Float32Array, labels: boolean[], label: boolean): number {
  let found = labels.indexOf(label);
  for (let i = found; i < labels.length; i++) if (labels[i] === label && scores[i] > scores[found]) found = i;
  return found;
}

/**
 * Σ max(0, 1 + best negative − best positive). Only those two candidates have a gradient, and only where the
 * margin is violated, so all are scored without a tape and just those are scored again with one.
 */
function marginLoss(tape: Tape, ranker: Ranker, { inputs, positive }: RankerBatch, seed?: number): Value {
  const violated = scoresOf(tape.backend, ranker, inputs, seed).flatMap((scores, b) => {
    const [right, rival] = [best(scores, positive[b], true), best(scores, positive[b], false)];
    const { candidates } = inputs[b];
    return 1 + scores[rival] - scores[right] <= 0
      ? []
      : [{ ...inputs[b], candidates: [candidates[right], candidates[rival]] }];
  });
  const margins = constant(tape, 1, 1, Float32Array.of(violated.length));
  if (violated.length === 0) return margins;
  const signs = new Float32Array(2 * violated.length).map((_, i) => (i % 2 === 0 ? -1 : 1));
  return add(
    margins,
    sum(dots(scoreCandidates(tape, ranker, violated, seed), constant(tape, signs.length, 1, signs))),
  );
}

/** Σ −log of the mass that a softmax over the candidates puts on the positives. */
function softmaxLoss(tape: Tape, ranker: Ranker, { inputs, positive }: RankerBatch, seed?: number): Value {
  const offsets = offsetsOf(positive.map(({ length }) => length));
  const right = positive.map((labels) => [...labels.keys()].filter((i) => labels[i]));
  return pointerLoss({ scores: scoreCandidates(tape, ranker, inputs, seed), offsets }, right);
}

export function rankerLoss(
  tape: Tape,
  ranker: Ranker,
  parameters: Parameter[],
  batch: RankerBatch,
  seed?: number,
): Value {
  const loss = (ranker.config.loss === "margin" ? marginLoss : softmaxLoss)(tape, ranker, batch, seed);
  if (ranker.config.l2 === 0) return loss;
  const weights = parameters.filter(({ trained }) => trained).map((parameter) => leaf(tape, parameter));
  const squares = weights.map((w) => sum(dots(w, w))).reduce(add);
  return add(loss, scale(squares, ranker.config.l2 / 2));
}
