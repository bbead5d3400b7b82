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
  type Value,
} from "@referent/engine";
import { joinIds } from "../packed.ts";
import type { Scores } from "../pointer-loss.ts";
import { drop } from "../sentence/encoder.ts";
import type { CorefConfig } from "./config.ts";
import type { Mention } from "./mention.ts";
import { agreementOf, PAIR_FEATURES, writeFeatures } from "./pair-features.ts";
import type { Choice, Shortlist } from "./shortlist.ts";

/** A segment for each choice. It holds a zero, which is the score of having no antecedent, and then each antecedent's. */
export type PairScorer = (
  vectors: Value,
  mentions: Mention[],
  shortlist: Shortlist,
  noise?: Random,
) => Scores;

/** Counting what lies between two mentions stops after this many. */
const NEARBY = 40;

/** [pairs, PAIR_FEATURES] */
function featuresOf(mentions: Mention[], choices: Choice[], pairs: number): Float32Array {
  const matrix = new Float32Array(PAIR_FEATURES * pairs);
  let row = 0;
  for (const { anaphor: i, antecedents } of choices) {
    const heads = new Map<number, number>();
    let [next, agreeing] = [i - 1, 0];
    for (const j of antecedents) {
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

  return (vectors, mentions, { choices, rough }, noise) => {
    const { tape } = vectors;
    const starts = offsetsOf(choices.map(({ antecedents }) => antecedents.length));
    const right = joinIds(choices.map(({ antecedents }) => antecedents));
    const [left, withZeros] = [
      new Int32Array(right.length),
      new Int32Array(right.length + choices.length).fill(-1),
    ];
    for (const [s, { anaphor }] of choices.entries()) {
      left.fill(anaphor, starts[s], starts[s + 1]);
      for (let pair = starts[s]; pair < starts[s + 1]; pair++) withZeros[pair + s + 1] = pair;
    }

    const features = constant(tape, left.length, PAIR_FEATURES, featuresOf(mentions, choices, left.length));
    const alike = dense(vectors, likeness);
    const sums = addRows(
      dense(concat(multiply(gather(alike, left), gather(alike, right)), features), first),
      { of: dense(vectors, asAnaphor), rows: left },
      { of: dense(vectors, asAntecedent), rows: right },
    );
    const hidden = elu(dense(drop(elu(sums), dropout / 2, noise), second));
    const scores = add(linear(hidden, leaf(tape, output)), rough);
    return { scores: gather(scores, withZeros), offsets: starts.map((start, s) => start + s) };
  };
}
