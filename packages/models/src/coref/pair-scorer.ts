import type { Random } from "@referent/common";
import {
  add,
  addRows,
  concat,
  constant,
  dense,
  denseLayer,
  elu,
  gather,
  leaf,
  linear,
  multiply,
  normal,
  offsetsOf,
  type ParameterStore,
  range,
  read,
  type Value,
} from "@referent/engine";
import { joinIds } from "../packed.ts";
import type { Scores } from "../pointer-loss.ts";
import { drop } from "../sentence/encoder.ts";
import type { CorefConfig } from "./config.ts";
import type { Mention } from "./mention.ts";
import { agreementOf, PAIR_FEATURES, writeFeatures } from "./pair-features.ts";
import { type Choice, placesInCut } from "./rough-scorer.ts";

/** Each segment holds a zero, which is the score of having no antecedent, and then one score for each of these. */
export interface Links extends Scores {
  antecedents: number[][];
}

/** Scores in full the antecedents with the best `rough` scores. */
export type PairScorer = (
  vectors: Value,
  mentions: Mention[],
  choices: Choice[],
  rough: Scores,
  noise?: Random,
) => Links;

/** Counting what lies between two mentions stops after this many. */
const NEARBY = 40;

/** [pairs, PAIR_FEATURES]. Each list of antecedents is nearest first. */
function featuresOf(mentions: Mention[], anaphors: number[], antecedents: number[][]): Float32Array {
  const matrix = new Float32Array(PAIR_FEATURES * antecedents.reduce((sum, { length }) => sum + length, 0));
  let row = 0;
  for (const [s, i] of anaphors.entries()) {
    const heads = new Map<number, number>();
    let [next, agreeing] = [i - 1, 0];
    for (const j of antecedents[s]) {
      for (; next > Math.max(j, i - NEARBY); next--)
        if (!mentions[next].isClause && agreementOf(mentions[i], mentions[next]) > 0.5) agreeing++;
      const sameHead = heads.get(mentions[j].wordId) ?? 0;
      writeFeatures(matrix, row++, mentions[i], mentions[j], { sameHead, agreeing });
      heads.set(mentions[j].wordId, sameHead + 1);
    }
  }
  return matrix;
}

export function createPairScorer(store: ParameterStore, config: CorefConfig): PairScorer {
  const { mentionDim, pairUnits, dropout } = config;
  const layer = (name: string, inputs: number) => denseLayer(store, `pair.${name}`, inputs, pairUnits);
  const [asAnaphor, asAntecedent] = [layer("anaphor", mentionDim), layer("antecedent", mentionDim)];
  const likeness = layer("likeness", mentionDim);
  const [first, second] = [layer("first", pairUnits + PAIR_FEATURES), layer("second", pairUnits)];
  const output = store.add({ name: "pair.output", rows: pairUnits, cols: 1, initialise: normal(0.05) });

  return (vectors, mentions, choices, rough, noise) => {
    const { tape } = vectors;
    const [cut, values] = [
      { count: config.antecedents, margin: Number.POSITIVE_INFINITY },
      read(rough.scores),
    ];
    const places = choices.map((_, s) =>
      placesInCut(values.subarray(rough.offsets[s], rough.offsets[s + 1]), cut),
    );
    const antecedents = places.map((own, s) => own.map((k) => choices[s].antecedents[k]));
    const anaphors = choices.map(({ anaphor }) => anaphor);
    const [left, right] = [joinIds(places.map((own, s) => own.map(() => anaphors[s]))), joinIds(antecedents)];

    const features = constant(tape, left.length, PAIR_FEATURES, featuresOf(mentions, anaphors, antecedents));
    const alike = dense(vectors, likeness);
    const sums = addRows(
      dense(concat(multiply(gather(alike, left), gather(alike, right)), features), first),
      { of: dense(vectors, asAnaphor), rows: left },
      { of: dense(vectors, asAntecedent), rows: right },
    );
    const hidden = elu(dense(drop(elu(sums), dropout / 2, noise), second));
    const roughRows = joinIds(places.map((own, s) => own.map((k) => rough.offsets[s] + k)));
    const scores = add(linear(hidden, leaf(tape, output)), gather(rough.scores, roughRows));

    const starts = offsetsOf(places.map(({ length }) => length));
    const withZeros = joinIds(places.flatMap((_, s) => [[-1], range(starts[s], starts[s + 1])]));
    return { scores: gather(scores, withZeros), offsets: starts.map((start, s) => start + s), antecedents };
  };
}
