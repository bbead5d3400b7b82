import { type Random, seeded, skip, UsageError } from "@referent/common";
import { range } from "@referent/engine";
import { pennTokensOf } from "@referent/text";
import type { CastExample } from "../decoding.ts";
import { inMemory } from "../packed.ts";
import { formOf } from "../sentence/spelling.ts";
import { vocabularyOf } from "../sentence/training-set.ts";
import type { Packing, TrainingSet } from "../task.ts";
import type { Vocabularies } from "../vocabulary.ts";
import type { CorefConfig } from "./config.ts";
import type { TaughtPart } from "./guess-loss.ts";
import { taughtBy } from "./guesses.ts";
import { bookLabelsOf, labelsOf, type MarkedPart } from "./labels.ts";
import { lengthOf, type Passage, passagesOf } from "./windows.ts";

/** A document, or a part of a long one. */
export type Part = MarkedPart | TaughtPart;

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
function batchesOf(parts: Part[], indices: number[], size: number, random: Random): Int32Array[] {
  const order = random.shuffle(Int32Array.from(indices));
  const isShort = (index: number): boolean => lengthOf(parts[index]) < size / 2;
  const short = order.filter(isShort);
  const count = Math.ceil(short.reduce((sum, index) => sum + lengthOf(parts[index]), 0) / size);
  const edge = (i: number): number => Math.floor((i * short.length) / count);
  return [
    ...Array.from({ length: count }, (_, i) => short.subarray(edge(i), edge(i + 1))),
    ...Array.from(
      order.filter((index) => !isShort(index)),
      (index) => Int32Array.of(index),
    ),
  ];
}

/** A part of a book is worth reading if this share of its tokens is marked. */
const LEAST_MARKED = 0.05;

type Source = "chains" | keyof CorefConfig["drawn"];

function partsOf(example: CastExample, config: CorefConfig, packing: Packing): [Source, Part[]] {
  const { annotated, entities, guesses, references } = example;
  const cut = (tokens: number): Passage[] => passagesOf(annotated, tokens, config.windowTokens);
  if (entities?.length) {
    const labels = labelsOf(example, annotated);
    return ["chains", cut(config.partTokens).map((passage) => ({ ...passage, labels }))];
  }
  if (references) {
    const labels = bookLabelsOf(example, annotated);
    const isMarked = ({ start, end }: Passage): boolean =>
      range(start, end).filter((token) => labels.byHead.has(token)).length >= LEAST_MARKED * (end - start);
    return [
      "books",
      cut(config.batchSize)
        .filter(isMarked)
        .map((passage) => ({ ...passage, labels })),
    ];
  }
  if (!guesses) return ["chains", []];
  const taught = taughtBy(
    example,
    guesses,
    annotated,
    2 * config.contextUnits,
    packing.chunkStore ?? inMemory,
  );
  return ["guesses", cut(config.partTokens).map((passage) => ({ ...passage, taught }))];
}

/** Documents stay as text, since the largest corpus of coreference is under two million words. */
export async function packDocuments(
  examples: AsyncIterable<CastExample>,
  config: CorefConfig,
  packing: Packing,
): Promise<TrainingSet<Part[]>> {
  const parts: Part[] = [];
  const indices: Record<Source, number[]> = { chains: [], books: [], guesses: [] };
  for await (const example of examples) {
    const [source, own] = partsOf(example, config, packing);
    if (own.length === 0) skip(packing.skips, "no entities", example.id);
    for (const part of own) indices[source].push(parts.push(part) - 1);
  }
  const [books, guesses] = [indices.books, indices.guesses].map((own) =>
    batchesOf(parts, own, config.batchSize, seeded(0)),
  );
  return {
    size: parts.length,
    vocabularies: vocabulariesOf(parts, config, packing.vocabularies),
    epoch: (random) =>
      random.shuffle([
        ...batchesOf(parts, indices.chains, config.batchSize, random),
        ...random.shuffle([...books]).slice(0, config.drawn.books),
        ...random.shuffle([...guesses]).slice(0, config.drawn.guesses),
      ]),
    tokens: (some) => some.reduce((sum, index) => sum + lengthOf(parts[index]), 0),
    batch: (some) => Array.from(some, (index) => parts[index]),
  };
}
