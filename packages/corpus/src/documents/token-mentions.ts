// Mentions as CorefUD has them: whole tokens of one sentence, one of which is the head.
import { readProse, type Span, spanIndexAt, tokensOf } from "@referent/text";
import type { DocumentExample, MarkedEntity } from "./example.ts";

/** Its offsets count tokens. */
export interface TokenMention extends Span {
  head: number;
}

export interface CorpusTokens {
  sentences: Span[][];
  /** Each entity's mentions on those tokens. A span that is listed twice counts where it comes first. */
  place(entities: readonly MarkedEntity[]): TokenMention[][];
}

function sentencesOf({ text, sentences }: DocumentExample): Span[][] {
  if (sentences) return sentences.map((tokens) => tokens.map(([start, end]) => ({ start, end })));
  const document = readProse(text);
  return document.sentences.map((sentence) => tokensOf(document, sentence));
}

/** The word that all the others hang from, or else the first that hangs from none of them. */
function headInTree({ start, end }: Span, governors: readonly number[]): number {
  const tops: number[] = [];
  for (let i = start; i < end; i++) if (governors[i] < start || governors[i] >= end) tops.push(i);
  const isUnder = (word: number, top: number): boolean => {
    // A set, so that a tree with a cycle ends too.
    const path = new Set([word]);
    for (const step of path) if (governors[step] >= 0) path.add(governors[step]);
    return path.has(top);
  };
  return tops.find((top) => tops.every((word) => isUnder(word, top))) ?? tops[0] ?? start;
}

/**
 * The corpus's own tokens, or else ours. A span grows to whole tokens, and is cut to one sentence.
 * Where the corpus has trees they decide every head, a model's too, as udapi's `corefud.MoveHead` does.
 */
export function corpusTokensOf(example: DocumentExample): CorpusTokens {
  const sentences = sentencesOf(example);
  const tokens = sentences.flat();
  let total = 0;
  const sentenceEnds = sentences.flatMap((sentence) => {
    total += sentence.length;
    return sentence.map(() => total);
  });
  const place = (entities: readonly MarkedEntity[]): TokenMention[][] => {
    const seen = new Set<string>();
    return entities.map(({ mentions }) =>
      mentions.flatMap(({ start: from, end: to, head = to - 1 }) => {
        const start = Math.min(spanIndexAt(tokens, from), tokens.length - 1);
        const end = Math.min(spanIndexAt(tokens, to - 1) + 1, sentenceEnds[start]);
        if (seen.size === seen.add(`${start}-${end}`).size) return [];
        if (example.governors) return { start, end, head: headInTree({ start, end }, example.governors) };
        return { start, end, head: Math.max(start, Math.min(spanIndexAt(tokens, head), end - 1)) };
      }),
    );
  };
  return { sentences, place };
}
