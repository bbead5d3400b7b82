import { messageOf, ReferentError } from "@referent/common";
import type { Machine, Matrix } from "./machine.ts";

/** Hands out memory by moving a cursor, and takes it back by moving it again. */
export interface Arena {
  /** Its contents are whatever was there before. */
  matrix(rows: number, cols: number): Matrix;
  /** Integers, where kernels can read them. */
  indices(values: Int32Array | undefined): Matrix | undefined;
  /** Takes back a whole matrix before its scope ends. */
  release(matrix: Matrix): void;
  scope<T>(body: () => T): T;
}

/** Released memory, below the cursor. */
interface Gap {
  buffer: Float32Array;
  start: number;
  end: number;
}

const CACHE_LINE = 16;

const floatsFor = (rows: number, cols: number): number => Math.ceil((rows * cols) / CACHE_LINE) * CACHE_LINE;

/** Its chunks double in size from `firstFloats` up to `chunkFloats`. */
export function createArena(machine: Machine, chunkFloats: number, firstFloats = chunkFloats): Arena {
  const chunks: Float32Array[] = [];
  let current = 0;
  let used = 0;
  // Replaced and never changed, so that a scope can put back the gaps that it found.
  let gaps: readonly Gap[] = [];

  function grow(floats: number): void {
    const usual = Math.min(chunkFloats, firstFloats * 2 ** chunks.length);
    // A power of two, so that slowly growing batches do not each need a new chunk.
    const size = Math.max(usual, 2 ** Math.ceil(Math.log2(floats)));
    try {
      chunks.push(machine.allocate(size));
    } catch (error) {
      throw new ReferentError({
        code: "OUT_OF_MEMORY",
        cause: `the ${machine.name} back end could not get another ${Math.ceil(size / 2 ** 18)} MB (${messageOf(error)})`,
        remedy: "Lower batchSize or the model's size.",
      });
    }
  }

  function matrix(rows: number, cols: number): Matrix {
    // Any other size would move the cursor back over matrices that are in use.
    if (rows >>> 0 !== rows || cols >>> 0 !== cols) throw new RangeError(`No matrix is ${rows} by ${cols}`);
    const floats = floatsFor(rows, cols);
    const gap = gaps.find(({ start, end }) => end - start >= floats);
    if (gap) {
      gaps = gaps.map((other) => (other === gap ? { ...gap, start: gap.start + floats } : other));
      return { buffer: gap.buffer, offset: gap.start, rows, cols, stride: cols };
    }
    for (; current < chunks.length && used + floats > chunks[current].length; current++) used = 0;
    if (current === chunks.length) grow(floats);
    used += floats;
    return { buffer: chunks[current], offset: used - floats, rows, cols, stride: cols };
  }

  return {
    matrix,
    indices(values) {
      if (!values) return undefined;
      const copy = matrix(1, values.length);
      new Int32Array(copy.buffer.buffer, copy.buffer.byteOffset + 4 * copy.offset, values.length).set(values);
      return copy;
    },
    release({ buffer, offset, rows, cols }) {
      const own = { buffer, start: offset, end: offset + floatsFor(rows, cols) };
      const touches = (gap: Gap): boolean =>
        gap.buffer === buffer && gap.start <= own.end && own.start <= gap.end;
      const joined = [own, ...gaps.filter(touches)];
      const start = Math.min(...joined.map((gap) => gap.start));
      const end = Math.max(...joined.map((gap) => gap.end));
      gaps = [...gaps.filter((gap) => !touches(gap)), { buffer, start, end }];
    },
    scope(body) {
      const mark = { current, used, gaps };
      try {
        return body();
      } finally {
        ({ current, used, gaps } = mark);
      }
    },
  };
}
