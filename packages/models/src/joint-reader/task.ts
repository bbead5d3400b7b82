import { skip, UsageError } from "@referent/common";
import type { ClozeExample } from "@referent/corpus";
import { range } from "@referent/engine";
import { chunks } from "../batching.ts";
import { packed } from "../packed.ts";
import { type ReaderPrediction, type ReaderScores, scoreReader } from "../reader/predictions.ts";
import type { Packing, Task, TrainingSet } from "../task.ts";
import type { JointReaderConfig } from "./config.ts";
import { createJointReader, type JointReaderNetwork } from "./network.ts";
import { fromRecord, toRecord } from "./records.ts";

async function pack(
  examples: AsyncIterable<ClozeExample>,
  { batchSize }: JointReaderConfig,
  packing: Packing,
): Promise<TrainingSet<ClozeExample[]>> {
  const records = packed(packing.chunkStore);
  const lengths: number[] = [];
  for await (const example of examples) {
    if (example.candidates?.every((word) => word.toLowerCase() !== example.answer.toLowerCase())) {
      skip(packing.skips, "the answer is not a candidate", example.id);
      continue;
    }
    records.add(toRecord(example));
    lengths.push(example.tokens.length);
  }
  return {
    size: records.size,
    vocabularies: {},
    epoch: (random) => chunks(random.shuffle(range(0, records.size)), batchSize),
    tokens: (indices) => indices.reduce((sum, index) => sum + lengths[index], 0),
    batch: (indices) => Array.from(indices, (index) => fromRecord(records.at(index))),
  };
}

function misfit(cause: string, remedy: string): UsageError {
  return new UsageError({ code: "CONFIG_INVALID", cause, remedy });
}

export const jointReaderTask = {
  pack,
  build(store, config, _vocabularies, _vectors, encoder, partner): JointReaderNetwork {
    if (!encoder || partner?.config.task !== "reader")
      throw misfit(
        `a joint reader needs its encoder and a reader, and ${config.reader} is none`,
        "Set `reader` to one, such as reader-lambada.",
      );
    const { layers } = encoder.architecture;
    if (config.encoder.frozenLayers !== layers || (config.encoder.layers ?? layers) !== layers)
      throw misfit(
        "a joint reader uses its whole encoder, frozen",
        `Set encoder.frozenLayers to ${layers}, and leave out encoder.layers.`,
      );
    return createJointReader(store, config, encoder, partner);
  },
  score: scoreReader,
  headline: ({ accuracy }) => accuracy,
} satisfies Task<JointReaderConfig, ClozeExample, ClozeExample[], ReaderPrediction, ReaderScores>;
