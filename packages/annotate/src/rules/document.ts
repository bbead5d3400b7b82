import { type OffsetToken, tokenizeWithOffsets } from "./tokenizer.ts";

/** A caller's text, and its sentences as tokens that point into it. */
export interface Document {
  text: string;
  sentences: OffsetToken[][];
}

/** How many characters are tokenised at a time. */
const STRETCH = 1 << 15;

/** Whether a blank line, or the start of the text, comes before this sentence. */
export function opensParagraph({ text, sentences }: Document, sentence: number): boolean {
  if (sentence === 0) return true;
  const gap = text.slice(sentences[sentence - 1].at(-1)?.end, sentences[sentence][0].start);
  return /\u2029|\n\s*\n|\r\s*\r/.test(gap);
}

/** Text that was tokenised before, as corpora are, has clitics that look like the start of a quote: Ann 's. */
function mendClitics(text: string, sentence: OffsetToken[]): OffsetToken[] {
  const mended: OffsetToken[] = [];
  for (const next of sentence) {
    const last = mended.at(-1);
    const isClitic =
      last?.token === "`" &&
      last.end === next.start &&
      text[last.start] === "'" &&
      /^(s|m|d|ll|re|ve)$/.test(next.token);
    if (isClitic) mended[mended.length - 1] = { token: `'${next.token}`, start: last.start, end: next.end };
    else mended.push(next);
  }
  return mended;
}

/** How many of a stretch's sentences the text after it cannot change: whole paragraphs, where it has any. */
function settled(stretch: Document): number {
  const paragraphs = stretch.sentences.findLastIndex((_, i) => opensParagraph(stretch, i));
  return paragraphs > 0 ? paragraphs : Math.max(stretch.sentences.length - 2, 0);
}

/** The sentences of a text, a stretch at a time, so that a caller can pause or stop between them. */
export function* sentencesOf(text: string): Generator<OffsetToken[][]> {
  for (let from = 0, length = STRETCH; from < text.length; ) {
    const sentences = tokenizeWithOffsets(text.slice(from, from + length)).map((sentence) =>
      mendClitics(
        text,
        sentence.map(({ token, start, end }) => ({ token, start: from + start, end: from + end })),
      ),
    );
    const isLast = from + length >= text.length;
    const kept = isLast ? sentences.length : settled({ text, sentences });
    yield sentences.slice(0, kept);
    if (isLast) return;
    if (kept === 0) length *= 2;
    else [from, length] = [sentences[kept][0].start, STRETCH];
  }
}
