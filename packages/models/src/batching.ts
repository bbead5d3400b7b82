import type { Random } from "@referent/common";
import { range } from "@referent/engine";

export function chunks(indices: Int32Array, size: number): Int32Array[] {
  return Array.from({ length: Math.ceil(indices.length / size) }, (_, i) =>
    indices.subarray(i * size, (i + 1) * size),
  );
}

/** `order` in groups of one key, each keeping its order. A counting sort: no comparisons, and no boxed numbers. */
function sortedBy<K>(
  order: Int32Array,
  keys: ArrayLike<K>,
  compare?: (a: K, b: K) => number,
): [Int32Array, Int32Array[]] {
  const places = new Map<K, { count: number; next: number }>();
  for (const index of order) {
    const place = places.get(keys[index]);
    if (place) place.count++;
    else places.set(keys[index], { count: 1, next: 0 });
  }
  const sorted = new Int32Array(order.length);
  let end = 0;
  const groups = [...places]
    .sort(([a], [b]) => compare?.(a, b) ?? 0)
    .map(([, place]) => {
      place.next = end;
      end += place.count;
      return sorted.subarray(place.next, end);
    });
  for (const index of order) {
    const place = places.get(keys[index]);
    if (place) sorted[place.next++] = index;
  }
  return [sorted, groups];
}

/** Contiguous chunks of the examples sorted longest first, in random order. Equal lengths are shuffled too. */
export function batchesByLength(lengths: ArrayLike<number>, size: number, random: Random): Int32Array[] {
  const [order] = sortedBy(random.shuffle(range(0, lengths.length)), lengths, (a, b) => b - a);
  return random.shuffle(chunks(order, size));
}

/** Examples of like length, about `size` tokens at a time, so that every batch weighs the same. */
export function batchesByTokens(lengths: number[], size: number, random: Random): Int32Array[] {
  const order = random.shuffle(range(0, lengths.length)).sort((a, b) => lengths[b] - lengths[a]);
  const batches: Int32Array[] = [];
  for (let start = 0, end = 0; start < order.length; start = end) {
    for (let tokens = 0; end < order.length && tokens < size; end++) tokens += lengths[order[end]];
    batches.push(order.subarray(start, end));
  }
  return random.shuffle(batches);
}

/** Batches that each hold examples of one key, in random order. */
export function batchesByKey(keys: ArrayLike<string | number>, size: number, random: Random): Int32Array[] {
  const [, groups] = sortedBy(random.shuffle(range(0, keys.length)), keys);
  return random.shuffle(groups.flatMap((group) => chunks(group, size)));
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return groups;
}
