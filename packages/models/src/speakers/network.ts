import type { Random } from "@referent/common";
import {
  add,
  concat,
  constant,
  dense,
  denseLayer,
  elu,
  gather,
  groupMean,
  leaf,
  linear,
  logSoftmax,
  lookup,
  normal,
  orthogonal,
  type ParameterStore,
  recur,
  segmentSum,
  type Tape,
  type Value,
} from "@referent/engine";
import type { TransformerEncoder } from "../encoder/network.ts";
import { drop, openForgetGates } from "../sentence/encoder.ts";
import type { SpeakersConfig } from "./config.ts";
import { type Bags, type Grid, joinBags } from "./grid.ts";
import { type Layout, layoutOf, NEIGHBOURS } from "./layout.ts";
import { createWordingReader } from "./wording-reader.ts";

/** A grid, and for each of its columns the row of the speaker if the caller has fixed it, or else -1. */
export interface Question {
  grid: Grid;
  fixed: ArrayLike<number>;
}

/** One round's answers. Each is a column with a value for each cell, in the order of `Layout.byColumn`. */
export interface Round {
  /** The log probability that the cell's candidate says its line. */
  speaker: Value;
  /** The log odds that the line is said to that candidate. */
  addressee: Value;
}

export type GridReader = (
  tape: Tape,
  questions: Question[],
  noise?: Random,
) => { rounds: Round[]; layout: Layout };

/** For each cell: 0 if its line is open, 1 if it is fixed to this candidate, and 2 if to another. */
function fixedStates(questions: Question[]): Int32Array {
  return Int32Array.from(
    questions.flatMap(({ grid, fixed }) =>
      Array.from(grid.cells.sizes, (_, cell) => {
        const [row, column] = [Math.floor(cell / fixed.length), cell % fixed.length];
        return fixed[column] < 0 ? 0 : fixed[column] === row ? 1 : 2;
      }),
    ),
  );
}

/**
 * Reads a conversation once for each candidate, with a bi-LSTM that steps from line to line, and lets the candidates
 * compete for each line in a softmax. Each further round sees the last one's answers for the turns around a line,
 * so what one speech tag shows spreads through the untagged turns.
 */
export function createGridReader(
  store: ParameterStore,
  config: SpeakersConfig,
  features: number,
  encoder?: TransformerEncoder,
): GridReader {
  const { width, lstmUnits } = config;
  const table = (name: string, rows: number, cols: number, initialise = normal(0.05)) =>
    store.add({ name, rows, cols, initialise });
  const embeddings = table("features", features, width);
  const fixedEmbeddings = table("fixed", 3, width, normal(0.3));
  const readWording = encoder && createWordingReader(store, config, encoder);
  const mix = denseLayer(store, "mix", width, width);
  const gates = 8 * lstmUnits;
  const layers = Array.from({ length: config.rounds }, (_, i) => {
    const inputs = i === 0 ? width : width + 2 * (1 + NEIGHBOURS.length);
    return {
      input: table(`round${i}.input`, inputs, gates, normal(1 / Math.sqrt(inputs))),
      hidden: table(`round${i}.hidden`, lstmUnits, gates, orthogonal(8)),
      bias: table(`round${i}.bias`, 1, gates, openForgetGates),
      output: denseLayer(store, `round${i}.output`, 2 * lstmUnits, width),
      rivals: table(`round${i}.rivals`, 2 * lstmUnits, width),
      answers: table(`round${i}.answers`, width, 2),
    };
  });

  return (tape, questions, noise) => {
    const grids = questions.map(({ grid }) => grid);
    const layout = layoutOf(grids);
    const { rowOf, columnOf, rowOffsets, byColumn, columnOffsets, byRow } = layout;
    function embed(bags: Bags[]): Value {
      const { ids, offsets } = joinBags(bags);
      // Id 0 is the unknown feature, so this hides a feature and teaches what to make of an unknown one.
      const kept = noise ? ids.map((id) => (noise.next() < config.featureDropout ? 0 : id)) : ids;
      return segmentSum(lookup(tape, embeddings, kept), offsets);
    }
    const summed = [
      embed(grids.map(({ cells }) => cells)),
      gather(embed(grids.map(({ rows }) => rows)), rowOf),
      gather(embed(grids.map(({ columns }) => columns)), columnOf),
      lookup(tape, fixedEmbeddings, fixedStates(questions)),
      ...(readWording ? [readWording(tape, grids, layout, noise)] : []),
    ].reduce(add);
    let states = add(summed, elu(dense(drop(elu(summed), config.dropout, noise), mix))); // cells × width
    const ones = constant(tape, rowOf.length, 2, new Float32Array(2 * rowOf.length).fill(1));

    const rounds: Round[] = [];
    for (const layer of layers) {
      let inputs = drop(states, config.dropout, noise);
      const last = rounds.at(-1);
      if (last) {
        // elu(log p) + 1 is p, and of log odds it is a value that is near 0 for "no".
        const chances = add(elu(gather(concat(last.speaker, last.addressee), byRow)), ones);
        inputs = concat(inputs, chances, ...layout.neighbours.map((rows) => ({ of: chances, rows })));
      }
      const read = recur({
        cell: "lstm",
        offsets: rowOffsets,
        inputs: linear(inputs, leaf(tape, layer.input)),
        perSequence: lookup(tape, layer.bias, new Int32Array(rowOffsets.length - 1)),
        weight: leaf(tape, layer.hidden),
      }); // cells × 2·lstmUnits
      const rivals = linear(groupMean(read, columnOf, columnOffsets.length - 1), leaf(tape, layer.rivals));
      states = add(states, elu(add(dense(read, layer.output), gather(rivals, columnOf))));
      const answers = linear(states, leaf(tape, layer.answers));
      const answer = (start: number): Value =>
        concat({ of: answers, rows: byColumn, columns: [start, start + 1] });
      rounds.push({ speaker: logSoftmax(answer(0), columnOffsets), addressee: answer(1) });
    }
    return { rounds, layout };
  };
}
