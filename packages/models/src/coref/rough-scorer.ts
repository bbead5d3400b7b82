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
import type { Mention } from "./mention.ts";
import { bucket, sharesName } from "./pair-features.ts";

/** A mention and those that it may refer to, nearest first. All are indices into one list of mentions. */
export interface Choice {
  anaphor: number;
  antecedents: Int32Array;
}

/** Keeps the `count` best scores, if they are within `margin` of the best. */
export interface Cut {
  count: number;
  margin: number;
}

/** `vectors` has a row for each mention. */
export interface RoughScorer {
  /** A segment for each choice. */
  score(vectors: Value, mentions: Mention[], choices: Choice[]): Scores;
  /** For inference: each anaphor's choice among all before it, narrowed to those that make its cut. */
  narrow(vectors: Value, mentions: Mention[], anaphors: number[], cutOf: (anaphor: Mention) => Cut): Choice[];
}

const DISTANCES = 11;
const MATCHES = 6;
/** Every distance from this on is in the last bucket. */
const FAR = 128;
const BUCKETS = Uint8Array.from({ length: FAR + 1 }, (_, distance) => bucket(distance, DISTANCES));
/** The biases must grow to several units in a few thousand steps, which Adam's small steps would not reach. */
const BIAS_GAIN = 10;
/** A clause can be referred to for this many sentences after its own. */
const CLAUSE_REACH = 2;

function matchOf(a: Mention, b: Mention): number {
  if (a.isPronoun) return a.kind === b.kind ? 0 : 1;
  if (a.wordId === b.wordId) return a.phrase === b.phrase ? 2 : 3;
  return a.names.length > 0 && b.names.length > 0 && sharesName(a, b) ? 4 : 5;
}

const isStale = (a: Mention, b: Mention): boolean => b.isClause && a.sentence - b.sentence > CLAUSE_REACH;

/** The choice of `mentions[anaphor]` among those from `first` on that `allows`. */
export function choiceOf(
  mentions: Mention[],
  anaphor: number,
  first: number,
  allows?: (antecedent: number) => boolean,
): Choice {
  const antecedents = new Int32Array(anaphor - first);
  let count = 0;
  for (let j = anaphor - 1; j >= first; j--)
    if (!isStale(mentions[anaphor], mentions[j]) && (!allows || allows(j))) antecedents[count++] = j;
  return { anaphor, antecedents: antecedents.subarray(0, count) };
}

/** A product of the two mentions' vectors, and a bias for their distance and shared words. It is cheap. */
export function createRoughScorer(store: ParameterStore, width: number, roughDim: number): RoughScorer {
  const query = denseLayer(store, "rough.query", width, roughDim);
  const key = denseLayer(store, "rough.key", width, roughDim);
  const biases = store.add({ name: "rough.biases", rows: MATCHES * DISTANCES, cols: 1, initialise: zeros });

  const queriesOf = (vectors: Value): Value => scale(dense(vectors, query), 1 / Math.sqrt(roughDim));
  const biasesOn = ({ tape }: Value): Value => scale(leaf(tape, biases), BIAS_GAIN);

  const score: RoughScorer["score"] = (vectors, mentions, choices) => {
    const offsets = offsetsOf(choices.map((one) => one.antecedents.length));
    const right = joinIds(choices.map((one) => one.antecedents));
    const [left, kinds] = [new Int32Array(right.length), new Int32Array(right.length)];
    for (const [s, { anaphor }] of choices.entries()) {
      const a = mentions[anaphor];
      left.fill(anaphor, offsets[s], offsets[s + 1]);
      for (let row = offsets[s]; row < offsets[s + 1]; row++) {
        const b = mentions[right[row]];
        kinds[row] = matchOf(a, b) * DISTANCES + BUCKETS[Math.min(a.index - b.index, FAR)];
      }
    }
    const products = dots({ of: queriesOf(vectors), rows: left }, { of: dense(vectors, key), rows: right });
    return { scores: add(products, gather(biasesOn(vectors), kinds)), offsets };
  };

  // A book has tens of millions of these pairs, so they are scored by one product and are never listed.
  const narrow: RoughScorer["narrow"] = (vectors, mentions, anaphors, cutOf) => {
    const { backend } = vectors.tape;
    const queries = queriesOf(gather(vectors, Int32Array.from(anaphors)));
    const products = backend.read(
      backend.matmul(queries.tensor, dense(vectors, key).tensor, { transposeB: true }),
    );
    const bias = read(biasesOn(vectors));
    const scores = new Float32Array(mentions.length);
    return anaphors.map((anaphor, s) => {
      const [a, last] = [mentions[anaphor], s * mentions.length + anaphor - 1];
      for (let k = 0; k < anaphor; k++) {
        const b = mentions[anaphor - 1 - k];
        scores[k] = isStale(a, b)
          ? Number.NEGATIVE_INFINITY
          : products[last - k] + bias[matchOf(a, b) * DISTANCES + BUCKETS[Math.min(a.index - b.index, FAR)]];
      }
      const places = placesInCut(scores.subarray(0, anaphor), cutOf(a));
      return { anaphor, antecedents: Int32Array.from(places, (k) => anaphor - 1 - k) };
    });
  };
  return { score, narrow };
}

/** The least score that makes the cut. Few pass the running bar, so this is several times faster than sorting. */
function barOf(scores: Float32Array, { count, margin }: Cut): number {
  const best = new Float32Array(count).fill(Number.NEGATIVE_INFINITY);
  for (let k = 0, bar = best[0]; k < scores.length; k++) {
    const score = scores[k];
    if (!(score > bar)) continue;
    let place = 0;
    for (; place + 1 < count && best[place + 1] < score; place++) best[place] = best[place + 1];
    best[place] = score;
    bar = Math.max(best[0], best[count - 1] - margin);
  }
  return Math.max(best[0], best[count - 1] - margin);
}

/** The places of the scores that make a cut, in their first order. */
export function placesInCut(scores: Float32Array, cut: Cut): number[] {
  const least = Math.max(barOf(scores, cut), -Number.MAX_VALUE);
  const places: number[] = [];
  for (let k = 0; k < scores.length && places.length < cut.count; k++)
    if (!(scores[k] < least)) places.push(k);
  return places;
}
