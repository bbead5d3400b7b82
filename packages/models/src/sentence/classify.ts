import { crossEntropy, type DenseLayer, dense, gather, read, type Value } from "@referent/engine";

/** The target of a row that the data does not label. */
export const UNLABELLED = -1;

/** Cross-entropy, summed over the rows that have a target. Nothing if none has. */
export function lossWhereLabelled(x: Value, layer: DenseLayer, targets: number[]): Value[] {
  const rows = Int32Array.from(targets.keys()).filter((row) => targets[row] !== UNLABELLED);
  const labels = rows.map((row) => targets[row]);
  return rows.length === 0 ? [] : [crossEntropy(dense(gather(x, rows), layer), labels)];
}

/** Each row's best symbol. The first symbol stands for those too rare to list, and is a last resort. */
export function bestSymbols(logits: Value, symbols: readonly string[]): string[] {
  const { rows, cols } = logits.tensor;
  const values = read(logits);
  return Array.from({ length: rows }, (_, row) => {
    let best = cols - 1;
    for (let j = 1; j < cols; j++) if (values[row * cols + j] > values[row * cols + best]) best = j;
    return symbols[best];
  });
}
