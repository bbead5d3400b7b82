import { type Skips, skip } from "@referent/common";
import type { AnaphoraExample } from "@referent/corpus";

function whyUntrainable({ unusable, candidates }: AnaphoraExample): string | undefined {
  if (unusable !== undefined) return `unusable: ${unusable}`;
  if (!candidates.some(({ positive }) => positive)) return "no candidate is positive";
  if (candidates.every(({ positive }) => positive)) return "no candidate is negative";
  return undefined;
}

/** Those that can be learnt from. The others are counted by reason. */
export async function* trainable(
  examples: AsyncIterable<AnaphoraExample>,
  skips: Skips,
): AsyncGenerator<AnaphoraExample> {
  for await (const example of examples) {
    const reason = whyUntrainable(example);
    if (reason) skip(skips, reason, example.id);
    else yield example;
  }
}
