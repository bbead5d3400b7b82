import type { Random } from "@referent/common";
import { range } from "@referent/engine";

export function chunks(indices: Int32Array, size: number): Int32Array[] {
  return Array.from({ length: Math.ceil(indices.length / size) }, (_, i) =>
    indices.subarray(i * size, (i + 1) * size),
  );
}

/** Contiguous chunks of the examples sorted longest first, in random order. Equal lengths are shuffled too. */
export function batchesByLength(lengths: ArrayLike<number>, size: number, random: Random): Int32Array[] {
  const order = random.shuffle(range(0, lengths.length)).sort((a, b) => lengths[b] - lengths[a]);
  return random.shuffle(chunks(order, size));
}

/** Batches that each hold examples of one key, in random order. */
export function batchesByKey(keys: readonly string[], size: number, random: Random): Int32Array[] {
  const groups = groupBy(random.shuffle(range(0, keys.length)), (index) => keys[index]);
  return random.shuffle([...groups.values()].flatMap((group) => chunks(Int32Array.from(group), size)));
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return groups;
}
