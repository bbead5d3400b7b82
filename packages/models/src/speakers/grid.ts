import { offsetsOf } from "@referent/engine";
import type { PretrainedEncoder } from "../encoder/pretrained.ts";
import { joinIds } from "../packed.ts";
import type { Dialogue } from "./dialogue.ts";
import { characterFeatures, lineFeatures } from "./line-features.ts";
import { pairFeatures } from "./pair-features.ts";
import type { Passage } from "./passages.ts";
import { type Wording, wordingOf } from "./wording.ts";

/** Bags of feature ids, end to end. */
export interface Bags {
  ids: Int32Array;
  sizes: Int32Array;
}

/** A passage as the network reads it: a row for each candidate and a last one for nobody, and a column a line. */
export interface Grid {
  rows: Bags;
  columns: Bags;
  /** Row by row. */
  cells: Bags;
  /** For each column, its turn in the conversation. */
  turns: Int32Array;
  /** Only where the model has a transformer. */
  wording?: Wording;
}

function toBags(bags: string[][], idOf: (feature: string) => number): Bags {
  const ids = new Int32Array(bags.reduce((sum, { length }) => sum + length, 0));
  let next = 0;
  for (const bag of bags) for (const feature of bag) ids[next++] = idOf(feature);
  return { ids, sizes: Int32Array.from(bags, ({ length }) => length) };
}

export function joinBags(all: Bags[]): { ids: Int32Array; offsets: Int32Array } {
  return {
    ids: joinIds(all.map(({ ids }) => ids)),
    offsets: offsetsOf(joinIds(all.map(({ sizes }) => sizes))),
  };
}

export function gridOf(
  dialogue: Dialogue,
  passage: Passage,
  idOf: (feature: string) => number,
  pretrained?: PretrainedEncoder,
): Grid {
  const { start, end, candidates } = passage;
  const lines = dialogue.lines.slice(start, end);
  const pairs = lines.map((_, i) => pairFeatures(dialogue, start + i, candidates));
  const cells = [
    ...candidates.flatMap((_, c) => pairs.map((line) => line[c])),
    ...lines.map(() => ["nobody"]),
  ];
  const rows = candidates.map((character) => characterFeatures(dialogue, character));
  const nobody = [
    `nobody of ${Math.min(candidates.length, 6)}`,
    `nobody short=${dialogue.lines.length < 20}`,
  ];
  return {
    rows: toBags([...rows, nobody], idOf),
    columns: toBags(
      lines.map((line, i) => {
        line.features ??= lineFeatures(dialogue, start + i);
        return line.features;
      }),
      idOf,
    ),
    cells: toBags(cells, idOf),
    turns: Int32Array.from(lines, ({ turn }) => turn),
    wording: pretrained && wordingOf(dialogue, passage, pretrained),
  };
}
