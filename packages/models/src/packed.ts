/** Many short integer records in a few large arrays, so that millions cost little more than their integers. */
export interface Packed {
  readonly size: number;
  add(record: ArrayLike<number>): void;
  at(index: number): Int32Array;
}

/** Keeps a full chunk of records, in memory or elsewhere, and returns a reader of its parts. */
export type ChunkStore = (chunk: Int32Array) => (start: number, end: number) => Int32Array;

export const inMemory: ChunkStore = (chunk) => (start, end) => chunk.subarray(start, end);

interface Chunk {
  /** The index of its first record. */
  first: number;
  /** Where each record starts, and where the last ends. */
  bounds: ArrayLike<number>;
  read: ReturnType<ChunkStore>;
}

export function packed(store = inMemory, chunkLength = 1 << 20): Packed {
  let values = new Int32Array(chunkLength);
  let bounds = [0];
  const chunks: Chunk[] = [{ first: 0, bounds, read: inMemory(values) }];
  let size = 0;

  function startChunk(least: number): void {
    const full = chunks[chunks.length - 1];
    full.read = store(values.subarray(0, bounds[bounds.length - 1]));
    full.bounds = Int32Array.from(bounds);
    [values, bounds] = [new Int32Array(Math.max(chunkLength, least)), [0]];
    chunks.push({ first: size, bounds, read: inMemory(values) });
  }

  return {
    get size() {
      return size;
    },
    add(record) {
      if (bounds[bounds.length - 1] + record.length > values.length) startChunk(record.length);
      const start = bounds[bounds.length - 1];
      values.set(record, start);
      bounds.push(start + record.length);
      size++;
    },
    at(index) {
      let [low, high] = [0, chunks.length - 1];
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (chunks[middle].first <= index) low = middle;
        else high = middle - 1;
      }
      const { first, bounds, read } = chunks[low];
      return read(bounds[index - first], bounds[index - first + 1]);
    },
  };
}

export function joinIds(parts: readonly ArrayLike<number>[]): Int32Array {
  const all = new Int32Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    all.set(part, offset);
    offset += part.length;
  }
  return all;
}
