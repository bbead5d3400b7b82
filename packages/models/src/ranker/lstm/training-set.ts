import type { AnaphoraExample } from "@referent/corpus";
import { learnWindowVectors } from "@referent/vectors";
import { batchesByKey } from "../../batching.ts";
import { packed } from "../../packed.ts";
import type { Packing, TrainingSet } from "../../task.ts";
import type { TrainingConfig } from "../../training-config.ts";
import { frequent, idsOf, interner, UNKNOWN } from "../../vocabulary.ts";
import { type WordVectors, widthMismatch } from "../../word-vectors.ts";
import type { LstmConfig } from "../config.ts";
import { trainable } from "../trainable.ts";
import { type RankerBatch, tokensOf } from "./loss.ts";
import { fromRecord, type Ids, toRecord } from "./record.ts";

export async function packLstm(
  examples: AsyncIterable<AnaphoraExample>,
  config: LstmConfig & TrainingConfig,
  packing: Packing,
): Promise<TrainingSet<RankerBatch>> {
  const [words, tags, kinds] = [interner(), interner(), interner()];
  const [records, labels, sentences] = [
    packed(packing.chunkStore),
    packed(packing.chunkStore),
    packed(packing.chunkStore),
  ];
  const [counts, lengths, keys]: number[][] = [[], [], []];
  for await (const example of trainable(examples, packing.skips)) {
    const record = toRecord(example, { word: words.intern, tag: tags.intern });
    records.add(record);
    lengths.push(tokensOf(fromRecord(record, 0)));
    labels.add(example.candidates.map(({ positive }) => Number(positive)));
    const positives = example.candidates.filter(({ positive }) => positive).length;
    keys.push(config.batching === "free" ? 0 : kinds.intern(`${positives} of ${example.candidates.length}`));
    for (const sentence of [example.tokens, ...example.context]) {
      const ids = sentence.map((token) => words.intern(token.toLowerCase()));
      sentences.add(ids);
      for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
    }
  }

  const vocabularies = packing.vocabularies ?? {
    words: [UNKNOWN, ...frequent(words.symbols, counts, config.minCount)],
    tags: tags.symbols,
  };
  const wordIds = Int32Array.from(words.symbols, idsOf(vocabularies.words));
  const tagIds = Int32Array.from(tags.symbols, idsOf(vocabularies.tags));
  const ids: Ids<number> = { word: (symbol) => wordIds[symbol], tag: (symbol) => tagIds[symbol] };

  async function startingVectors(): Promise<WordVectors> {
    const known = new Set(vocabularies.words);
    const given = await packing.readVectors?.((word) => known.has(word));
    if (given && given.width !== config.wordDim) throw widthMismatch(given.width, "wordDim", config.wordDim);
    if (given) return given;
    function* text(): Generator<Int32Array> {
      for (let s = 0; s < sentences.size; s++) yield sentences.at(s).map(ids.word);
    }
    return { width: config.wordDim, vectors: learnWindowVectors(text(), vocabularies.words, config.wordDim) };
  }

  return {
    size: records.size,
    vocabularies,
    vectors: packing.vocabularies ? undefined : await startingVectors(),
    epoch: (random) => batchesByKey(keys, config.batchSize, random),
    tokens: (indices) => indices.reduce((sum, index) => sum + lengths[index], 0),
    batch: (indices) => ({
      inputs: Array.from(indices, (index, place) => fromRecord(records.at(index), place, ids)),
      positive: Array.from(indices, (index) => Array.from(labels.at(index), Boolean)),
    }),
  };
}
