import type { Random } from "@referent/common";
import type { AnaphoraExample } from "@referent/corpus";
import {
  dropout,
  lookup,
  offsetsOf,
  type Parameter,
  type ParameterStore,
  range,
  read,
  segmentSum,
  type Tape,
  type Value,
  withTape,
  zeros,
} from "@referent/engine";
import { chunks } from "../../batching.ts";
import { joinIds, packed } from "../../packed.ts";
import { pointerLoss } from "../../pointer-loss.ts";
import type { Packing, TrainingSet } from "../../task.ts";
import { UNKNOWN } from "../../vocabulary.ts";
import { refuseVectors } from "../../word-vectors.ts";
import type { CueConfig } from "../config.ts";
import type { Anaphoric } from "../encode.ts";
import type { Scorer } from "../scorer.ts";
import { trainable } from "../trainable.ts";
import { CUE_ROWS, cuesOf } from "./cues.ts";

/** The cues of an anaphor's candidates, end to end, and how many each has. */
interface CueInput {
  rows: Int32Array;
  counts: Int32Array;
}

export interface CueBatch {
  inputs: CueInput[];
  /** Each input's positive candidates. */
  right: number[][];
}

function toInput(anaphoric: Anaphoric): CueInput {
  const cues = cuesOf(anaphoric);
  return { rows: joinIds(cues), counts: Int32Array.from(cues, ({ length }) => length) };
}

export async function packCues(
  examples: AsyncIterable<AnaphoraExample>,
  batchSize: number,
  packing: Packing,
): Promise<TrainingSet<CueBatch>> {
  refuseVectors(
    packing,
    "a ranker with `cues`",
    "Leave out --vectors, or train a preset with an LSTM, such as anaphora/lstm.",
  );
  const [rows, counts, right] = [
    packed(packing.chunkStore),
    packed(packing.chunkStore),
    packed(packing.chunkStore),
  ];
  for await (const example of trainable(examples, packing.skips)) {
    const input = toInput(example);
    rows.add(input.rows);
    counts.add(input.counts);
    right.add(example.candidates.flatMap(({ positive }, i) => (positive ? [i] : [])));
  }
  return {
    size: rows.size,
    vocabularies: { words: [UNKNOWN], tags: [UNKNOWN] },
    epoch: (random) => chunks(random.shuffle(range(0, rows.size)), batchSize),
    tokens: (indices) => indices.reduce((total, index) => total + counts.at(index).length, 0),
    batch: (indices) => ({
      inputs: Array.from(indices, (index) => ({ rows: rows.at(index), counts: counts.at(index) })),
      right: Array.from(indices, (index) => [...right.at(index)]),
    }),
  };
}

/** A column with the sum of each candidate's weights. */
function scoreCues(
  tape: Tape,
  weights: Parameter,
  inputs: CueInput[],
  noise?: { rate: number; seed: number },
): Value {
  // A cue is dropped for all of an anaphor's candidates or for none, so dropping never tells equals apart.
  const keysOf = ({ rows }: CueInput, place: number): Int32Array => rows.map((row) => place * CUE_ROWS + row);
  const mask = noise && { ...noise, keys: joinIds(inputs.map(keysOf)) };
  const values = dropout(lookup(tape, weights, joinIds(inputs.map(({ rows }) => rows))), mask);
  return segmentSum(values, offsetsOf(joinIds(inputs.map(({ counts }) => counts))));
}

const addCueWeights = (store: ParameterStore): Parameter =>
  store.add({ name: "cues", rows: CUE_ROWS, cols: 1, initialise: zeros });

/** The cues' scores as a column, for a network that adds its own to them. */
export function cueLayer(
  store: ParameterStore,
  { keepCues }: CueConfig,
): (tape: Tape, anaphors: Anaphoric[], noise?: Random) => Value {
  const weights = addCueWeights(store);
  return (tape, anaphors, noise) =>
    scoreCues(tape, weights, anaphors.map(toInput), noise && { rate: 1 - keepCues, seed: noise.bits() });
}

/** A log-linear model over cues, trained to put a softmax's mass on the positives. */
export function cueScorer(store: ParameterStore, { keepCues }: CueConfig): Scorer<CueBatch> {
  const weights = addCueWeights(store);
  // Finding cues costs more than weighing them, and validation asks about the same anaphors in every epoch.
  const known = new WeakMap<Anaphoric, CueInput>();
  return {
    scores: (backend, anaphors) =>
      anaphors.map((anaphor) => {
        const input = known.get(anaphor) ?? toInput(anaphor);
        known.set(anaphor, input);
        return withTape(backend, "infer", (tape) => read(scoreCues(tape, weights, [input])));
      }),
    loss(tape, { inputs, right }, noise) {
      const scores = scoreCues(tape, weights, inputs, { rate: 1 - keepCues, seed: noise.bits() });
      return pointerLoss({ scores, offsets: offsetsOf(inputs.map(({ counts }) => counts.length)) }, right);
    },
  };
}
