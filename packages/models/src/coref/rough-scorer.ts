import { KINDS } from "@referent/cast";
import {
  add,
  constant,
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
import { type Choice, type Cut, placesInCut, type Shortlist } from "./shortlist.ts";

/** `vectors` has a row for each mention. */
export interface RoughScorer {
  /** A segment for each choice. */
  score(vectors: Value, mentions: Mention[], choices: Choice[]): Scores;
  /** For inference: each anaphor's choice among all before it, narrowed to those that make its cut, if any do. */
  narrow(
    vectors: Value,
    mentions: Mention[],
    anaphors: number[],
    cutOf: (anaphor: Mention) => Cut,
  ): Shortlist;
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

/** The few things that are asked of every pair, in typed arrays, since a book has tens of millions of pairs. */
function tableOf(mentions: Mention[]) {
  const column = (of: (mention: Mention) => number): Int32Array => new Int32Array(mentions.map(of));
  return {
    mentions,
    indices: column(({ index }) => index),
    kinds: column(({ kind }) => KINDS.indexOf(kind)),
    heads: column(({ wordId }) => wordId),
    names: column(({ names }) => names.length),
    reaches: column(reachOf),
  };
}

/** The last sentence from which it can be referred to. */
const reachOf = ({ isClause, sentence }: Mention): number => (isClause ? sentence + CLAUSE_REACH : 2 ** 30);

type Table = ReturnType<typeof tableOf>;

/** Writes which bias each of the `i` mentions before mention `i` gets as its antecedent, at its own index. */
function writeBiasRows(rows: Int32Array, { mentions, indices, kinds, heads, names }: Table, i: number): void {
  const a = mentions[i];
  const { index, wordId, isPronoun } = a;
  const kind = kinds[i];
  const isNamed = names[i] > 0;
  for (let j = 0; j < i; j++) {
    let match = 5;
    if (isPronoun) match = kinds[j] === kind ? 0 : 1;
    else if (heads[j] === wordId) match = a.phrase === mentions[j].phrase ? 2 : 3;
    else if (isNamed && names[j] > 0 && sharesName(a, mentions[j])) match = 4;
    rows[j] = match * DISTANCES + BUCKETS[Math.max(0, Math.min(index - indices[j], FAR))];
  }
}

/** Of the mentions before mention `i`, nearest first, those in reach that score within `margin` of all nearer ones. */
function contenders(
  { mentions, reaches }: Table,
  i: number,
  margin: number,
  { products, bias, rows }: { products: Float32Array; bias: Float32Array; rows: Int32Array },
): { antecedents: number[]; scores: number[] } {
  const { sentence } = mentions[i];
  const antecedents: number[] = [];
  const scores: number[] = [];
  for (let j = i - 1, least = -Number.MAX_VALUE; j >= 0; j--) {
    const score = Math.fround(products[j] + bias[rows[j]]);
    if (score < least || sentence > reaches[j]) continue;
    antecedents.push(j);
    scores.push(score);
    least = Math.max(least, score - margin);
  }
  return { antecedents, scores };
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
  for (let j = anaphor - 1; j >= first; j--)
    if (mentions[anaphor].sentence <= reachOf(mentions[j]) && (!allows || allows(j)))
      antecedents[count++] = j;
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
    const [table, rows] = [tableOf(mentions), new Int32Array(mentions.length)];
    for (const [s, { anaphor }] of choices.entries()) {
      left.fill(anaphor, offsets[s], offsets[s + 1]);
      writeBiasRows(rows, table, anaphor);
      for (let pair = offsets[s]; pair < offsets[s + 1]; pair++) kinds[pair] = rows[right[pair]];
    }
    const products = dots({ of: queriesOf(vectors), rows: left }, { of: dense(vectors, key), rows: right });
    return { scores: add(products, gather(biasesOn(vectors), kinds)), offsets };
  };

  // All pairs are scored by one product, and are never listed.
  const narrow: RoughScorer["narrow"] = (vectors, mentions, anaphors, cutOf) => {
    const { backend } = vectors.tape;
    const queries = queriesOf(gather(vectors, Int32Array.from(anaphors)));
    const products = backend.read(
      backend.matmul(queries.tensor, dense(vectors, key).tensor, { transposeB: true }),
    );
    const bias = read(biasesOn(vectors));
    const table = tableOf(mentions);
    const rows = new Int32Array(mentions.length);
    const kept: number[] = [];
    const choices = anaphors.flatMap((anaphor, s) => {
      const cut = cutOf(mentions[anaphor]);
      writeBiasRows(rows, table, anaphor);
      const own = { products: products.subarray(s * mentions.length), bias, rows };
      const { antecedents, scores } = contenders(table, anaphor, cut.margin, own);
      const places = placesInCut(scores, cut);
      for (const k of places) kept.push(scores[k]);
      return places.length > 0
        ? { anaphor, antecedents: new Int32Array(places.map((k) => antecedents[k])) }
        : [];
    });
    return { choices, rough: constant(vectors.tape, kept.length, 1, new Float32Array(kept)) };
  };
  return { score, narrow };
}
