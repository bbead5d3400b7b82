import type { Span } from "@referent/text";
import type { Pause } from "./stage.ts";

/** Runs of spans that cover about `size` tokens. */
export function batchesOf<Item extends Span>(spans: readonly Item[], size: number): Item[][] {
  const batches: Item[][] = [];
  for (let first = 0, end = 0; first < spans.length; first = end) {
    for (let tokens = 0; end < spans.length && tokens < size; end++)
      tokens += spans[end].end - spans[end].start;
    batches.push(spans.slice(first, end));
  }
  return batches;
}

/** Does `work` on each of those, with a pause after each, and joins the results. `first` is a batch's first index. */
export async function inBatches<Item extends Span, Result>(
  spans: readonly Item[],
  size: number,
  pause: Pause,
  work: (batch: Item[], first: number) => Result[] | Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  let first = 0;
  for (const batch of batchesOf(spans, size)) {
    for (const result of await work(batch, first)) results.push(result);
    first += batch.length;
    await pause(first / spans.length);
  }
  return results;
}
