import { type Random, skip, UsageError } from "@referent/common";
import { range } from "@referent/engine";
import { pennTokensOf } from "@referent/text";
import type { CastExample } from "../decoding.ts";
import { formOf } from "../sentence/spelling.ts";
import { vocabularyOf } from "../sentence/training-set.ts";
import type { Packing, TrainingSet } from "../task.ts";
import type { Vocabularies } from "../vocabulary.ts";
import type { CorefConfig } from "./config.ts";
import { type Labels, labelsOf } from "./labels.ts";
import { lengthOf, type Passage, passagesOf } from "./windows.ts";

/** A document, or a part of a long one. */
export interface Part extends Passage {
  labels: Labels;
}

function vocabulariesOf(parts: Part[], config: CorefConfig, given: Vocabularies | undefined): Vocabularies {
  if (!config.encoder && config.sentenceEncoder.frozen && !given) {
    throw new UsageError({
      code: "INIT_INVALID",
      cause: "the encoder is frozen, and there is no model to take its weights from",
      remedy: "Add --init parser or --init coref, or train it too with --set sentenceEncoder.frozen=false.",
    });
  }
  const texts = parts.map((part) => ({ tokens: pennTokensOf(part.document, part) }));
  const lexicon = given?.lexicon ?? vocabularyOf(texts, ({ tokens }) => tokens.map(formOf), config.minCount);
  return config.encoder ? { lexicon } : { words: given?.words ?? lexicon, lexicon };
}

/** Long parts stand alone, and short ones are dealt afresh each epoch into a fixed number of batches. */
function batchesOf(lengths: number[], size: number, random: Random): Int32Array[] {
  const order = random.shuffle(range(0, lengths.length));
  const isShort = (index: number): boolean => lengths[index] < size / 2;
  const short = order.filter(isShort);
  const count = Math.ceil(short.reduce((sum, index) => sum + lengths[index], 0) / size);
  const edge = (i: number): number => Math.floor((i * short.length) / count);
  return random.shuffle([
    ...Array.from({ length: count }, (_, i) => short.subarray(edge(i), edge(i + 1))),
    ...Array.from(
      order.filter((index) => !isShort(index)),
      (index) => Int32Array.of(index),
    ),
  ]);
}

/** Documents stay as text, since the largest corpus of coreference is under two million words. */
export async function packDocuments(
  examples: AsyncIterable<CastExample>,
  config: CorefConfig,
  packing: Packing,
): Promise<TrainingSet<Part[]>> {
  const parts: Part[] = [];
  for await (const example of examples) {
    if (!example.entities?.length) {
      skip(packing.skips, "no entities", example.id);
      continue;
    }
    const document = example.annotated;
    const labels = labelsOf(example, document);
    for (const passage of passagesOf(document, config.partTokens, config.windowTokens))
      parts.push({ ...passage, labels });
  }
  const lengths = parts.map(lengthOf);
  return {
    size: parts.length,
    vocabularies: vocabulariesOf(parts, config, packing.vocabularies),
    epoch: (random) => batchesOf(lengths, config.batchSize, random),
    tokens: (indices) => indices.reduce((sum, index) => sum + lengths[index], 0),
    batch: (indices) => Array.from(indices, (index) => parts[index]),
  };
}
