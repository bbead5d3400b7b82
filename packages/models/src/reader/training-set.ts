import { skip } from "@referent/common";
import type { ClozeExample } from "@referent/corpus";
import { batchesByLength } from "../batching.ts";
import { joinIds, packed } from "../packed.ts";
import type { Packing, TrainingSet } from "../task.ts";
import { frequent } from "../vocabulary.ts";
import { widthMismatch } from "../word-vectors.ts";
import type { ReaderConfig } from "./config.ts";
import { createEncoder } from "./encode.ts";
import { isContentWord, lexiconMaker, RESERVED_WORDS } from "./lexicon.ts";
import type { ReaderBatch } from "./losses.ts";
import { createSymbols, entityOf, type Passage, PERSON, toPassage, wordOf } from "./passage.ts";

const HEADER = 5;

function toRecord({ tokens, blank, sentences, quotes, candidates }: Passage, answer: number): Int32Array {
  const header = [answer, blank ?? -1, tokens.length, sentences.length, quotes.length];
  return joinIds([header, tokens, sentences, quotes, candidates]);
}

function fromRecord(record: Int32Array): { passage: Passage; answer: number } {
  const [answer, blank, ...lengths] = record.subarray(0, HEADER);
  let end = HEADER;
  const [tokens, sentences, quotes] = lengths.map((length) => {
    end += length;
    return record.subarray(end - length, end);
  });
  return {
    answer,
    passage: { tokens, blank: blank < 0 ? null : blank, sentences, quotes, candidates: record.subarray(end) },
  };
}

/** Counts the passages that hold each word. Names become placeholders, so they are left out. */
function passageCounter(): { counts: number[]; add(passage: Passage): void } {
  const counts: number[] = [];
  const lastSeen: number[] = [];
  let passages = 0;
  return {
    counts,
    add({ tokens }) {
      passages++;
      for (const token of tokens) {
        while (counts.length <= wordOf(token)) lastSeen[counts.push(0) - 1] = 0;
        if (entityOf(token) === PERSON) lastSeen[wordOf(token)] = passages;
      }
      for (const token of tokens) {
        if (lastSeen[wordOf(token)] !== passages) counts[wordOf(token)]++;
        lastSeen[wordOf(token)] = passages;
      }
    },
  };
}

function whyUntrainable({ tokens, blank, candidates }: Passage, answer: number): string | undefined {
  if (!tokens.some((token, i) => wordOf(token) === answer && i !== blank))
    return "the answer is not in the passage";
  if (candidates.length > 0 && !candidates.includes(answer)) return "the answer is not a candidate";
  return undefined;
}

export async function packReader(
  examples: AsyncIterable<ClozeExample>,
  config: ReaderConfig,
  packing: Packing,
): Promise<TrainingSet<ReaderBatch>> {
  const symbols = createSymbols();
  const records = packed();
  const lengths: number[] = [];
  const counter = passageCounter();
  for await (const example of examples) {
    const passage = toPassage(example, symbols, config);
    const text = example.answer.toLowerCase();
    const answer = symbols.words.intern(text);
    const tooPlain = config.skipStopWordAnswers && !isContentWord(text);
    const reason = tooPlain ? "the answer is a stop word or punctuation" : whyUntrainable(passage, answer);
    if (reason) {
      skip(packing.skips, reason, example.id);
      continue;
    }
    counter.add(passage);
    records.add(toRecord(passage, answer));
    lengths.push(passage.tokens.length);
  }

  const words = frequent(symbols.words.symbols, counter.counts, config.minCount).slice(0, config.maxWords);
  const vocabularies = packing.vocabularies ?? {
    words: [...RESERVED_WORDS, ...words],
    pos: symbols.pos.symbols,
    entities: symbols.entities.symbols,
  };
  const known = new Set(vocabularies.words);
  const vectors = await packing.readVectors?.((word) => known.has(word));
  if (vectors && vectors.width > config.dim) throw widthMismatch(vectors.width, "dim", config.dim);

  const lexicon = lexiconMaker(vocabularies)(symbols);
  const { encode } = createEncoder(config, vocabularies);
  return {
    size: records.size,
    vocabularies,
    vectors,
    epoch: (random) => batchesByLength(lengths, config.batchSize, random),
    tokens: (indices) => indices.reduce((sum, index) => sum + lengths[index], 0),
    batch(indices) {
      const members = Array.from(indices, (index) => fromRecord(records.at(index)));
      return {
        inputs: members.map(({ passage }) => encode(passage, lexicon)),
        answers: members.map(({ answer }) => answer),
      };
    },
  };
}
