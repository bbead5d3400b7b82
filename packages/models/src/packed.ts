/** Many short integer records in a few large arrays, so that millions cost little more than their integers. */
export interface Packed {
  readonly size: number;
  add(record: ArrayLike<number>): void;
  at(index: number): Int32Array;
}

const CHUNK = 1 << 22;

export function packed(): Packed {
  const chunks: Int32Array[] = [];
  /** chunk · CHUNK + the offset of a record's length, which its integers follow. */
  const starts: number[] = [];
  let used = CHUNK;
  return {
    get size() {
      return starts.length;
    },
    add(record) {
      if (used + 1 + record.length > CHUNK) {
        chunks.push(new Int32Array(Math.max(CHUNK, 1 + record.length)));
        used = 0;
      }
      const chunk = chunks[chunks.length - 1];
      starts.push((chunks.length - 1) * CHUNK + used);
      chunk[used] = record.length;
      chunk.set(record, used + 1);
      used += 1 + record.length;
    },
    at(index) {
      const chunk = chunks[Math.floor(starts[index] / CHUNK)];
      const start = (starts[index] % CHUNK) + 1;
      return chunk.subarray(start, start + chunk[start - 1]);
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
