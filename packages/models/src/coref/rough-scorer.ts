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

/** A segment for each choice. `vectors` has a row for each mention. */
export type RoughScorer = (vectors: Value, mentions: Mention[], choices: Choice[]) => Scores;

const DISTANCES = 11;
const MATCHES = 6;
/** The biases must grow to several units in a few thousand steps, which Adam's small steps would not reach. */
const BIAS_GAIN = 10;
/** A clause can be referred to for this many sentences after its own. */
const CLAUSE_REACH = 2;

function matchOf(a: Mention, b: Mention): number {
  if (a.isPronoun) return a.kind === b.kind ? 0 : 1;
  if (a.wordId === b.wordId) return a.phrase === b.phrase ? 2 : 3;
  return a.names.length > 0 && b.names.length > 0 && sharesName(a, b) ? 4 : 5;
}

/** The choice of `mentions[anaphor]` among those from `first` on that `allows`. */
export function choiceOf(
  mentions: Mention[],
  anaphor: number,
  first: number,
  allows?: (antecedent: number) => boolean,
): Choice {
  const antecedents = new Int32Array(anaphor - first);
  let count = 0;
  for (let j = anaphor - 1; j >= first; j--) {
    const isStale = mentions[j].isClause && mentions[anaphor].sentence - mentions[j].sentence > CLAUSE_REACH;
    if (!isStale && (!allows || allows(j))) antecedents[count++] = j;
  }
  return { anaphor, antecedents: antecedents.subarray(0, count) };
}

/** A product of the two mentions' vectors, and a bias for their distance and shared words. It is cheap. */
export function createRoughScorer(store: ParameterStore, width: number, roughDim: number): RoughScorer {
  const query = denseLayer(store, "rough.query", width, roughDim);
  const key = denseLayer(store, "rough.key", width, roughDim);
  const biases = store.add({ name: "rough.biases", rows: MATCHES * DISTANCES, cols: 1, initialise: zeros });

  return (vectors, mentions, choices) => {
    const offsets = offsetsOf(choices.map((one) => one.antecedents.length));
    const right = joinIds(choices.map((one) => one.antecedents));
    const [left, kinds] = [new Int32Array(right.length), new Int32Array(right.length)];
    for (const [s, { anaphor }] of choices.entries()) {
      const a = mentions[anaphor];
      left.fill(anaphor, offsets[s], offsets[s + 1]);
      for (let row = offsets[s]; row < offsets[s + 1]; row++) {
        const b = mentions[right[row]];
        kinds[row] = matchOf(a, b) * DISTANCES + bucket(a.index - b.index, DISTANCES);
      }
    }
    const products = dots(
      { of: scale(dense(vectors, query), 1 / Math.sqrt(roughDim)), rows: left },
      { of: dense(vectors, key), rows: right },
    );
    const bias = gather(scale(leaf(vectors.tape, biases), BIAS_GAIN), kinds);
    return { scores: add(products, bias), offsets };
  };
}

/** Keeps the `count` best scores, if they are within `margin` of the best. */
interface Cut {
  count: number;
  margin: number;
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

/** For each segment, the places of the scores that make its cut, in their first order. */
export function shortlist({ scores, offsets }: Scores, cutOf: (segment: number) => Cut): number[][] {
  const values = read(scores);
  return Array.from(offsets.subarray(1), (end, s) => {
    const own = values.subarray(offsets[s], end);
    const cut = cutOf(s);
    const least = barOf(own, cut);
    const places: number[] = [];
    for (let k = 0; k < own.length && places.length < cut.count; k++) if (!(own[k] < least)) places.push(k);
    return places;
  });
}
