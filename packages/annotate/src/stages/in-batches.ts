import type { Span } from "@referent/text";
import type { Pause } from "./stage.ts";

/**
 * Does `work` on runs of spans that cover about `size` tokens, with a pause after each, and joins the results.
 * The spans are in order, as sentences and quotes are. `first` is the index of the batch's first span.
 */
export async function inBatches<Item extends Span, Result>(
  spans: readonly Item[],
  size: number,
  pause: Pause,
  work: (batch: Item[], first: number) => Result[] | Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let first = 0, end = 0; first < spans.length; first = end) {
    for (let tokens = 0; end < spans.length && tokens < size; end++) {
      tokens += spans[end].end - spans[end].start;
    }
    for (const result of await work(spans.slice(first, end), first)) results.push(result);
    await pause(end / spans.length);
  }
  return results;
}
