import { seeded } from "@referent/common";
import type { Initialiser, WeightSource } from "./parameters.ts";
import { addScaled, dot } from "./reference/matrix.ts";

/** Each parameter has its own stream, so switching one off does not change how the others start. */
export function freshWeights(seed: number): WeightSource {
  return ({ name, rows, cols, initialise }) => initialise(rows, cols, seeded(seed, "weights", name));
}

export const zeros: Initialiser = (rows, cols) => new Float32Array(rows * cols);

export function uniform(limit: number): Initialiser {
  return (rows, cols, random) => new Float32Array(rows * cols).map(() => limit * (2 * random.next() - 1));
}

export function normal(deviation: number): Initialiser {
  return (rows, cols, random) => new Float32Array(rows * cols).map(() => deviation * random.normal());
}

/** He's rule, for a weight of [inputs, outputs]. */
export const he: Initialiser = (rows, cols, random) => normal(Math.sqrt(2 / rows))(rows, cols, random);

/** `blocks` matrices side by side, one a gate, each with orthonormal rows or columns, whichever are fewer. */
export function orthogonal(blocks: number): Initialiser {
  return (rows, cols, random) => {
    const values = new Float32Array(rows * cols);
    const width = cols / blocks;
    for (let block = 0; block < blocks; block++) {
      const basis: Float32Array[] = [];
      for (let i = 0; i < Math.min(rows, width); i++) {
        const vector = normal(1)(1, Math.max(rows, width), random);
        for (const earlier of basis) addScaled(vector, earlier, -dot(vector, earlier));
        const length = Math.sqrt(dot(vector, vector));
        basis.push(vector.map((value) => value / length));
        for (const [j, value] of basis[i].entries()) {
          values[block * width + (rows < width ? i * cols + j : j * cols + i)] = value;
        }
      }
    }
    return values;
  };
}
