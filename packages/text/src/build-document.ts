import { enforceLimit, LIMITS } from "@referent/common";
import type { Document, Paragraph, Token } from "./document.ts";
import type { Layout } from "./formats/layout.ts";
import { inPieces } from "./pieces.ts";
import { quoteFinder } from "./quotes/quotes.ts";
import { findSentences } from "./sentences.ts";
import { type Span, spanIndexAt } from "./span.ts";
import type { Steps } from "./steps.ts";
import { joinHyphenated } from "./tokens/hyphens.ts";
import { proseOf } from "./tokens/prose.ts";
import { scan } from "./tokens/scan.ts";
import { isCapitalised } from "./tokens/spelling.ts";

const TOKENS_A_STEP = 1000;
/** In tokens. A longer paragraph is read in passages of between half this and this, to keep each step short. */
const LONGEST_PASSAGE = 10_000;

function* readTokens({ text, blocks, markup }: Layout): Steps<Pick<Document, "tokens" | "paragraphs">> {
  const tokens: Token[] = [];
  const paragraphs: Paragraph[] = [];
  for (const block of blocks) {
    const start = tokens.length;
    for (const token of scan(yield* proseOf(text, block, markup))) {
      if (tokens.push(token) % TOKENS_A_STEP !== 0) continue;
      enforceLimit("tokens", tokens.length, "the text has", {});
      yield;
    }
    if (tokens.length > start) paragraphs.push({ kind: block.kind, start, end: tokens.length });
    else yield;
  }
  enforceLimit("tokens", tokens.length, "the text has", {});
  yield* joinHyphenated(tokens);
  return { tokens, paragraphs };
}

/** A paragraph, or the passages of a very long one, which end where a sentence plainly does. */
function* passagesOf(tokens: readonly Token[], { kind, start, end }: Paragraph): Generator<Paragraph> {
  const endsSentence = (i: number): boolean => tokens[i - 1].form === "." && isCapitalised(tokens[i]);
  while (end - start > LONGEST_PASSAGE) {
    let cut = start + LONGEST_PASSAGE / 2;
    while (cut < start + LONGEST_PASSAGE && !endsSentence(cut)) cut++;
    yield { kind, start, end: cut };
    start = cut;
  }
  yield { kind, start, end };
}

/** The Document of a layout, in steps of a few milliseconds. */
export function* buildDocument(layout: Layout): Steps<Document> {
  const { text, turns = [] } = layout;
  enforceLimit("text", text.length, "the text has", {});
  const { tokens, paragraphs } = yield* readTokens(layout);
  const document: Document = { text, tokens, sentences: [], paragraphs, chapters: [], quotes: [] };

  const addQuotes = quoteFinder(document);
  for (const paragraph of paragraphs) {
    const offset = tokens[paragraph.start].start;
    const turn = turns.at(spanIndexAt(turns, offset));
    for (const passage of passagesOf(tokens, paragraph)) {
      // Quotes come first, since a sentence takes the marks that close after it.
      addQuotes(passage, turn && turn.start <= offset ? turn : undefined);
      for (const { start, end } of findSentences(tokens.slice(passage.start, passage.end))) {
        const sentence: Span = { start: passage.start + start, end: passage.start + end };
        document.sentences.push(...inPieces(document, sentence, LIMITS.sentence.most));
      }
      yield;
    }
  }
  for (const { title, start, end } of layout.chapters) {
    const run = { start: spanIndexAt(tokens, start), end: spanIndexAt(tokens, end) };
    document.chapters.push({ title, start, end, tokens: run });
    yield;
  }
  return document;
}
