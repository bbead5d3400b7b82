import type { Random } from "@referent/common";
import {
  add,
  concat,
  constant,
  elu,
  gather,
  groupMean,
  leaf,
  linear,
  multiply,
  normal,
  type ParameterStore,
  range,
  type Tape,
  type Value,
  zeros,
} from "@referent/engine";
import type { TransformerEncoder } from "../encoder/network.ts";
import { drop } from "../sentence/encoder.ts";
import type { SpeakersConfig } from "./config.ts";
import type { Grid } from "./grid.ts";
import type { Layout } from "./layout.ts";
import type { Links, Wording } from "./wording.ts";

/** [cells, width]: what the transformer adds to each cell's features. */
export type WordingReader = (tape: Tape, grids: Grid[], layout: Layout, noise?: Random) => Value;

/** Its last layers start at zero, so that a small model that is given a transformer starts as good as it was. */
export function createWordingReader(
  store: ParameterStore,
  config: SpeakersConfig,
  encoder: TransformerEncoder,
): WordingReader {
  const { width } = config;
  const table = (name: string, rows: number, initialise = normal(1 / Math.sqrt(rows))) =>
    store.add({ name: `wording.${name}`, rows, cols: width, initialise });
  const weights = {
    words: table("words", encoder.width),
    query: table("query", 4 * width),
    line: table("line", 4 * width, zeros),
    cell: table("cell", 4 * width, zeros),
  };

  return (tape, grids, { rowOf, columnOf }, noise) => {
    const wordings = grids.flatMap(({ wording }) => wording ?? []);
    const [{ encoded }] = wordings;
    const states = encoded
      ? constant(tape, encoded.length / encoder.width, encoder.width, encoded)
      : encoder.words(
          tape,
          wordings.map(({ pieces }) => pieces),
          noise,
        );
    const words = drop(elu(linear(states, leaf(tape, weights.words))), config.wordingDropout, noise);
    /** The mean of the words that are linked to each column, row or cell. */
    function pool(level: "columns" | "rows" | "cells", linksOf: (wording: Wording) => Links): Value {
      const [rows, owners]: number[][] = [[], []];
      let [firstWord, firstOwner] = [0, 0];
      for (const [i, wording] of wordings.entries()) {
        const links = linksOf(wording);
        for (const [j, word] of links.words.entries()) {
          rows.push(firstWord + word);
          owners.push(firstOwner + links.owners[j]);
        }
        firstWord += wording.pieces.starts.length;
        firstOwner += grids[i][level].sizes.length;
      }
      // Row -1 is zeros. It goes to a spare owner, so that there is always something to pool.
      const pooled = groupMean(
        gather(words, Int32Array.from([...rows, -1])),
        Int32Array.from([...owners, firstOwner]),
        firstOwner + 1,
      );
      return gather(pooled, range(0, firstOwner));
    }
    const lines = concat(...wordings[0].columns.map((_, i) => pool("columns", ({ columns }) => columns[i])));
    const mentions = wordings[0].cells.map((_, i) => pool("cells", ({ cells }) => cells[i]));
    const query = gather(linear(lines, leaf(tape, weights.query)), columnOf);
    const match = multiply(
      query,
      gather(
        pool("rows", ({ rows }) => rows),
        rowOf,
      ),
    );
    return add(
      linear(concat(match, ...mentions), leaf(tape, weights.cell)),
      gather(linear(lines, leaf(tape, weights.line)), columnOf),
    );
  };
}
