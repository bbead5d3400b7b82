import type { ChunkStore, StateCache } from "@referent/models";

/** A task that cuts new windows in each epoch would otherwise fill the disk. */
const MOST_BYTES = 8 * 2 ** 30;

/** Keeps the output of an encoder's frozen layers where packed examples are kept: in memory, and then on disk. */
export function stateCache(store: ChunkStore, mostBytes = MOST_BYTES): StateCache {
  const readers = new Map<string, () => Int32Array>();
  let bytes = 0;
  return {
    get: (key) => readers.get(key)?.(),
    set(key, packed) {
      bytes += packed.byteLength;
      if (bytes > mostBytes) return;
      const [read, { length }] = [store(packed), packed];
      readers.set(key, () => read(0, length));
    },
  };
}
