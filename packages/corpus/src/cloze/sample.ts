import type { Random } from "@referent/common";

/**
 * A uniform sample of `size` items in their original order, in one pass (reservoir sampling).
 * They wait as JSON, which is compact and holds on to nothing of the books that they were cut from.
 */
export async function* sample<T>(items: AsyncIterable<T>, size: number, random: Random): AsyncGenerator<T> {
  const reservoir: { order: number; json: string }[] = [];
  let order = 0;
  for await (const item of items) {
    const slot = order < size ? order : random.below(order + 1);
    if (slot < size) reservoir[slot] = { order, json: JSON.stringify(item) };
    order++;
  }
  for (const { json } of reservoir.sort((a, b) => a.order - b.order)) yield JSON.parse(json);
}
