// The places where a text may be cut.
import { type Document, flatMapInSteps, type Steps } from "@referent/text";

/** From the worst place to the best. A piece always ends at a chapter or a heading. */
export const RANKS = { afterHeading: 0, sentence: 1, paragraph: 2, section: 3 };

/** `start` is the character that the next piece would begin at, and `end` is one more, so that cuts can be searched as spans. */
export interface Cut {
  start: number;
  end: number;
  rank: number;
}

/** Before a token and the markup that opens it, such as `# ` or `**`. */
function offsetBefore({ text, tokens }: Document, token: number): number {
  const from = tokens[token - 1]?.end ?? 0;
  const gap = text.slice(from, tokens[token].start);
  const lineEnd = Math.max(gap.lastIndexOf("\n"), gap.lastIndexOf("\r"));
  return from + (lineEnd >= 0 ? lineEnd + 1 : token === 0 ? 0 : Math.max(0, gap.search(/\s/)));
}

/** One before each sentence, in order. */
export function* findCuts(document: Document): Steps<Cut[]> {
  const { paragraphs, sentences, chapters } = document;
  const ranks = new Map(paragraphs.map(({ start }) => [start, RANKS.paragraph]));
  for (const { tokens } of chapters) ranks.set(tokens.start, RANKS.section);
  for (const [i, { start, kind }] of paragraphs.entries()) {
    if (kind === "heading") ranks.set(start, RANKS.section);
    else if (paragraphs[i - 1]?.kind === "heading" && ranks.get(start) !== RANKS.section)
      ranks.set(start, RANKS.afterHeading);
  }
  // A chapter's title may be left out of its tokens, and headings that stand together open one piece.
  const opens = new Set(chapters.map(({ tokens }) => tokens.start));
  for (const [i, { start, kind }] of paragraphs.entries())
    if (kind === "heading" && paragraphs[i - 1]?.kind === "heading" && !opens.has(start))
      ranks.set(start, RANKS.afterHeading);
  return yield* flatMapInSteps(sentences, ({ start: token }) => {
    const start = offsetBefore(document, token);
    return [{ start, end: start + 1, rank: ranks.get(token) ?? RANKS.sentence }];
  });
}
