import { offsetsOf } from "@referent/engine";
import type { Grid } from "./grid.ts";

/** The turns before and after a line's own whose answers it sees directly. */
export const NEIGHBOURS = [-2, -1, 1, 2];

/** Where the cells of a batch of grids lie. They are stored row by row, so that a row is a sequence. */
export interface Layout {
  /** For each cell, its row and its column in the whole batch. */
  rowOf: Int32Array;
  columnOf: Int32Array;
  rowOffsets: Int32Array;
  /** The cells column by column, where each column starts among them, and each cell's place in that order. */
  byColumn: Int32Array;
  columnOffsets: Int32Array;
  byRow: Int32Array;
  /** For each of `NEIGHBOURS`, each cell's fellow in the nearest line of that turn, or -1. */
  neighbours: Int32Array[];
}

export function layoutOf(grids: Grid[]): Layout {
  const size = grids.reduce((sum, { cells }) => sum + cells.sizes.length, 0);
  const [rowOf, columnOf, byColumn, byRow] = [0, 1, 2, 3].map(() => new Int32Array(size));
  const neighbours = NEIGHBOURS.map(() => new Int32Array(size));
  const [rowLengths, columnLengths]: number[][] = [[], []];
  let first = 0;
  for (const { rows, turns } of grids) {
    const [height, width] = [rows.sizes.length, turns.length];
    for (const [column, turn] of turns.entries()) {
      const near = NEIGHBOURS.map((step) =>
        step < 0 ? turns.lastIndexOf(turn + step) : turns.indexOf(turn + step),
      );
      for (let row = 0; row < height; row++) {
        const cell = first + row * width + column;
        rowOf[cell] = rowLengths.length + row;
        columnOf[cell] = columnLengths.length;
        byRow[cell] = first + column * height + row;
        byColumn[byRow[cell]] = cell;
        for (let n = 0; n < near.length; n++)
          neighbours[n][cell] = near[n] < 0 ? -1 : cell - column + near[n];
      }
      columnLengths.push(height);
    }
    for (let row = 0; row < height; row++) rowLengths.push(width);
    first += height * width;
  }
  const [rowOffsets, columnOffsets] = [offsetsOf(rowLengths), offsetsOf(columnLengths)];
  return { rowOf, columnOf, rowOffsets, byColumn, columnOffsets, byRow, neighbours };
}
