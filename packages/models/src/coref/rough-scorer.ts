import {
  add,
  dense,
  denseLayer,
  dots,
  gather,
  leaf,
  offsetsOf,
  type ParameterStore,
  read,
  scale,
  type Value,
  zeros,
} from "@referent/engine";
import { joinIds } from "../packed.ts";
import type { Scores } from "../pointer-loss.ts";
import { isPronoun, type Mention } from "./mention.ts";
import { bucket, sharesName } from "./pair-features.ts";

/** A mention and those that it may refer to, nearest first. All are indices into one list of mentions. */
export interface Choice {
  anaphor: number;
  antecedents: Int32Array;
}

/** A segment for each choice. `vectors` has a row for each mention. */
export type RoughScorer = (vectors: Value, mentions: Mention[], choices: Choice[]) => Scores;

const DISTANCES = 11;
const MATCHES = 6;
/** The biases must grow to several units in a few thousand steps, which Adam's small steps would not reach. */
const BIAS_GAIN = 10;
/** A clause can be referred to for this many sentences after its own. */
const CLAUSE_REACH = 2;

function matchOf(a: Mention, b: Mention): number {
  if (isPronoun(a)) return a.kind === b.kind ? 0 : 1;
  if (a.word === b.word) return a.phrase === b.phrase ? 2 : 3;
  return sharesName(a, b) ? 4 : 5;
}

/** The choice of `mentions[anaphor]` among those from `first` on that `allows`. */
export function choiceOf(
  mentions: Mention[],
  anaphor: number,
  first: number,
  allows?: (antecedent: number) => boolean,
): Choice {
  const antecedents: number[] = [];
  for (let j = anaphor - 1; j >= first; j--) {
    const isStale = mentions[j].isClause && mentions[anaphor].sentence - mentions[j].sentence > CLAUSE_REACH;
    if (!isStale && (!allows || allows(j))) antecedents.push(j);
  }
  return { anaphor, antecedents: Int32Array.from(antecedents) };
}

/** A product of the two mentions' vectors, and a bias for their distance and shared words. It is cheap. */
export function createRoughScorer(store: ParameterStore, width: number, roughDim: number): RoughScorer {
  const query = denseLayer(store, "rough.query", width, roughDim);
  const key = denseLayer(store, "rough.key", width, roughDim);
  const biases = store.add({ name: "rough.biases", rows: MATCHES * DISTANCES, cols: 1, initialise: zeros });

  return (vectors, mentions, choices) => {
    const each = (value: (anaphor: number, antecedent: number) => number): Int32Array =>
      joinIds(choices.map(({ anaphor, antecedents }) => antecedents.map((j) => value(anaphor, j))));
    const products = dots(
      { of: scale(dense(vectors, query), 1 / Math.sqrt(roughDim)), rows: each((i) => i) },
      { of: dense(vectors, key), rows: each((_, j) => j) },
    );
    const biasOf = (a: Mention, b: Mention): number =>
      matchOf(a, b) * DISTANCES + bucket(a.index - b.index, DISTANCES);
    const bias = gather(
      scale(leaf(vectors.tape, biases), BIAS_GAIN),
      each((i, j) => biasOf(mentions[i], mentions[j])),
    );
    return { scores: add(products, bias), offsets: offsetsOf(choices.map((one) => one.antecedents.length)) };
  };
}

/** For each segment, the places of its `count` best scores, in their first order. */
export function shortlist({ scores, offsets }: Scores, count: number): Int32Array[] {
  const values = read(scores);
  return Array.from(offsets.subarray(1), (end, s) => {
    const own = values.subarray(offsets[s], end);
    const least = own.toSorted()[Math.max(0, own.length - count)];
    const places: number[] = [];
    for (let k = 0; k < own.length && places.length < count; k++) if (!(own[k] < least)) places.push(k);
    return Int32Array.from(places);
  });
}
