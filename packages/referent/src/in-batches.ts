import type { OffsetToken } from "@referent/annotate";
import type { Checkpoint } from "./call.ts";

/** Does `work` on runs of sentences of about `size` tokens, with a checkpoint after each. */
export async function inBatches<Result>(
  sentences: readonly OffsetToken[][],
  size: number,
  checkpoint: Checkpoint,
  work: (batch: OffsetToken[][], first: number) => Result[] | Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[][] = [];
  for (let first = 0, end = 0; first < sentences.length; first = end) {
    for (let tokens = 0; end < sentences.length && tokens < size; end++) tokens += sentences[end].length;
    results.push(await work(sentences.slice(first, end), first));
    await checkpoint(end / sentences.length);
  }
  return results.flat();
}
