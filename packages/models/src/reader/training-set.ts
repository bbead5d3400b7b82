import { skip } from "@referent/common";
import { type ClozeExample, isPunctuation } from "@referent/corpus";
import { batchesByLength } from "../batching.ts";
import { joinIds, packed } from "../packed.ts";
import type { Packing, TrainingSet } from "../task.ts";
import { widthMismatch } from "../word-vectors.ts";
import type { ReaderConfig } from "./config.ts";
import { createEncoder } from "./encode.ts";
import { isContentWord, lexiconMaker, RESERVED_WORDS } from "./lexicon.ts";
import type { ReaderBatch } from "./losses.ts";
import { createSymbols, type Passage, toPassage, wordOf } from "./passage.ts";
import { wordCounter } from "./word-counter.ts";

const HEADER = 6;

function toRecord(
  { tokens, blank, ending, sentences, quotes, candidates }: Passage,
  answer: number,
): Int32Array {
  const header = [answer, blank ?? -1, ending, tokens.length, sentences.length, quotes.length];
  return joinIds([header, tokens, sentences, quotes, candidates]);
}

function fromRecord(record: Int32Array): { passage: Passage; answer: number } {
  const [answer, blank, ending, ...lengths] = record.subarray(0, HEADER);
  let end = HEADER;
  const [tokens, sentences, quotes] = lengths.map((length) => {
    end += length;
    return record.subarray(end - length, end);
  });
  return {
    answer,
    passage: {
      tokens,
      blank: blank < 0 ? null : blank,
      ending,
      sentences,
      quotes,
      candidates: record.subarray(end),
    },
  };
}

/** The word to point to, or why the passage cannot be learnt from. */
function targetOf(passage: Passage, text: string, answer: number, config: ReaderConfig): number | string {
  const { tokens, blank, candidates } = passage;
  if (config.skipStopWordAnswers && !isContentWord(text)) return "the answer is a stop word or punctuation";
  if (config.absence && isPunctuation(text)) return "the answer is punctuation";
  if (!tokens.some((token, i) => wordOf(token) === answer && i !== blank))
    return config.absence && blank !== null ? wordOf(tokens[blank]) : "the answer is not in the passage";
  return candidates.length > 0 && !candidates.includes(answer) ? "the answer is not a candidate" : answer;
}

export async function packReader(
  examples: AsyncIterable<ClozeExample>,
  config: ReaderConfig,
  packing: Packing,
): Promise<TrainingSet<ReaderBatch>> {
  const symbols = createSymbols();
  const records = packed(packing.chunkStore);
  const lengths: number[] = [];
  const counter = wordCounter(config);
  for await (const example of examples) {
    const passage = toPassage(example, symbols, config);
    const text = example.answer.toLowerCase();
    const answer = targetOf(passage, text, symbols.words.intern(text), config);
    if (typeof answer === "string") {
      skip(packing.skips, answer, example.id);
      continue;
    }
    counter.add(passage, example.document ?? example.id);
    records.add(toRecord(passage, answer));
    lengths.push(passage.tokens.length);
  }

  const words = counter.commonest(symbols.words.symbols);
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
