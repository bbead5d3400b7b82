import { skip } from "@referent/common";
import { buildTree, type SentenceExample } from "@referent/corpus";
import { range } from "@referent/engine";
import { chunks } from "../batching.ts";
import type { Packing, TrainingSet } from "../task.ts";
import { frequent, interner, UNKNOWN } from "../vocabulary.ts";
import { refuseVectors } from "../word-vectors.ts";
import { type AnaphorCandidate, anaphorCandidates } from "./candidates.ts";
import type { DetectorConfig } from "./config.ts";
import type { DetectorBatch } from "./network.ts";

/** None where the sentence has no tree. */
export function candidatesOf({ tokens, pos, brackets, earlier = [] }: SentenceExample): AnaphorCandidate[] {
  return pos && brackets ? anaphorCandidates(buildTree(tokens, pos, brackets), earlier) : [];
}

/** Each candidate of each sentence is one example to learn from. */
export async function packDetector(
  examples: AsyncIterable<SentenceExample>,
  config: DetectorConfig,
  packing: Packing,
): Promise<TrainingSet<DetectorBatch>> {
  refuseVectors(packing, "a detector", "Leave out --vectors.");
  const mentions: DetectorBatch["mentions"] = [];
  for await (const example of examples) {
    const { id, anaphors, brackets } = example;
    if (!anaphors || !brackets) {
      skip(packing.skips, anaphors ? "no tree" : "its anaphors are not marked", id);
      continue;
    }
    for (const { span, features } of candidatesOf(example))
      mentions.push({ features, isAnaphor: anaphors.some(({ start }) => start === span.start) });
  }

  const { symbols, intern } = interner();
  const counts: number[] = [];
  for (const id of mentions.flatMap(({ features }) => features.map(intern)))
    counts[id] = (counts[id] ?? 0) + 1;
  return {
    size: mentions.length,
    vocabularies: packing.vocabularies ?? {
      features: [UNKNOWN, ...frequent(symbols, counts, config.minCount)],
    },
    epoch: (random) =>
      Array.from({ length: config.passes }, () =>
        chunks(random.shuffle(range(0, mentions.length)), config.batchSize),
      ).flat(),
    tokens: (indices) => indices.length,
    batch: (indices) => ({
      mentions: Array.from(indices, (index) => mentions[index]),
      share: indices.length / mentions.length,
    }),
  };
}
