import type { Random } from "@referent/common";
import { add, concat, constant, crossEntropy, gather, scale, type Tape, type Value } from "@referent/engine";
import { pointerLoss } from "../pointer-loss.ts";
import type { SpeakersConfig } from "./config.ts";
import type { Grid } from "./grid.ts";
import type { GridReader } from "./network.ts";

/** A grid and, for each of its columns, the rows that are right. */
export interface LabelledGrid {
  grid: Grid;
  /** Empty where the corpus does not say. */
  speakers: number[][];
  addressees: (number[] | undefined)[];
}

/** In this share of the grids, this share of the lines is given away, as a user's corrections would be. */
const [CORRECTED_GRIDS, CORRECTED_LINES] = [0.25, 0.12];
const EARLY_ROUND_WEIGHT = 0.3;

export function speakersLoss(
  tape: Tape,
  read: GridReader,
  batch: LabelledGrid[],
  config: SpeakersConfig,
  noise: Random,
): Value {
  const questions = batch.map(({ grid, speakers }) => {
    const share = noise.next() < CORRECTED_GRIDS ? CORRECTED_LINES : 0;
    return { grid, fixed: speakers.map(([row = -1]) => (noise.next() < share ? row : -1)) };
  });
  const { rounds, layout } = read(tape, questions, noise);
  const offsets = layout.columnOffsets;
  const rowsOf = (column: number): number[] =>
    Array.from({ length: offsets[column + 1] - offsets[column] }, (_, row) => row);
  // Where every answer is right, the loss is zero.
  const right = batch
    .flatMap(({ speakers }) => speakers)
    .map((rows, i) => (rows.length > 0 ? rows : rowsOf(i)));
  const [cells, isAddressed]: number[][] = [[], []];
  for (const [column, addressees] of batch.flatMap((one) => one.addressees).entries()) {
    for (const row of addressees ? rowsOf(column) : []) {
      cells.push(offsets[column] + row);
      isAddressed.push(Number(addressees?.includes(row)));
    }
  }
  const losses = rounds.map(({ speaker, addressee }, i) => {
    let loss = pointerLoss({ scores: speaker, offsets }, right);
    if (cells.length > 0) {
      const logits = concat(constant(tape, cells.length, 1), gather(addressee, Int32Array.from(cells)));
      loss = add(loss, scale(crossEntropy(logits, Int32Array.from(isAddressed)), config.addresseeWeight));
    }
    return scale(loss, (i === rounds.length - 1 ? 1 : EARLY_ROUND_WEIGHT) / right.length);
  });
  return losses.reduce(add);
}
