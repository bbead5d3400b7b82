import { scramble } from "@referent/common";
import type { Mask } from "./backend.ts";

/**
 * What dropout multiplies each element by. It is a hash of the seed, the row's key and the column,
 * so every back end draws the same mask, and the backward pass draws it again instead of storing it.
 */
export function dropoutFactors(rows: number, cols: number, { rate, seed, keys }: Mask): Float32Array {
  const factors = new Float32Array(rows * cols);
  const threshold = Math.floor(rate * 2 ** 24);
  const kept = 1 / (1 - rate);
  for (let i = 0; i < rows; i++) {
    const row = scramble(seed ^ scramble(keys ? keys[i] : i));
    for (let j = 0; j < cols; j++) {
      factors[i * cols + j] = scramble((row + Math.imul(j, 0x9e3779b9)) | 0) >>> 8 < threshold ? 0 : kept;
    }
  }
  return factors;
}
