// A corpus's quotations and cast, set beside ours.
import { aliasKey, holderOf, isQuoteMarkAt, parseName, type TaggedDocument } from "@referent/cast";
import type { DocumentExample, MarkedQuotation } from "@referent/corpus";
import { type Span, spanIndexAt } from "@referent/text";
import type { CastExample } from "../decoding.ts";

/** The index of the quote or line that lies over the middle of some characters, or -1. */
export function indexOver({ tokens }: TaggedDocument, quotes: Span[], { start, end }: Span): number {
  const middle = (start + end) >> 1;
  const isOutside = tokens.length === 0 || middle < tokens[0].start;
  return isOutside ? -1 : holderOf(quotes, spanIndexAt(tokens, middle));
}

/** A name without its case, article and titles. A bare title, such as "the General", stays. */
export function bareName(name: string): string {
  const { titles, words } = parseName(aliasKey(name));
  return (words.length > 0 ? words : titles).join(" ");
}

export function linesBySpeaker(quotations: MarkedQuotation[]): Map<number | null, number> {
  const counts = new Map<number | null, number>();
  for (const { speaker } of quotations) counts.set(speaker, (counts.get(speaker) ?? 0) + 1);
  return counts;
}

/**
 * For each character, the bare names that count as theirs. The corpus's lists leave out many single words, such
 * as a surname, so each of those goes to whichever of its bearers speaks most.
 */
export function acceptedNames({ characters = [], quotations = [] }: DocumentExample): Set<string>[] {
  const accepted = characters.map(({ name, aliases }) => new Set([name, ...aliases].map(bareName)));
  const lines = linesBySpeaker(quotations);
  const mostFirst = [...characters.keys()].sort((a, b) => (lines.get(b) ?? 0) - (lines.get(a) ?? 0));
  const taken = new Set<string>();
  for (const index of mostFirst) {
    const { name, aliases } = characters[index];
    const proper = [name, ...aliases].filter(
      (alias) => /^(?!(the|an?) )\S/i.test(alias) && /^\p{Lu}/u.test(alias),
    );
    for (const word of proper.flatMap((alias) => bareName(alias).split(" "))) {
      if (!taken.has(word)) accepted[index].add(word);
      taken.add(word);
    }
  }
  return accepted;
}

/** The example with the corpus's quotations in place of the quotes that we found. */
export function withGoldQuotes(example: CastExample): CastExample {
  const { annotated, quotations = [] } = example;
  const { tokens } = annotated;
  const isMark = (token: number): boolean => isQuoteMarkAt(annotated, token);
  const quotes: TaggedDocument["quotes"] = [];
  for (const part of quotations.flatMap(({ parts }) => parts).sort((a, b) => a.start - b.start)) {
    const [first, last] = [spanIndexAt(tokens, part.start), spanIndexAt(tokens, part.end)];
    const start = Math.max(quotes.at(-1)?.end ?? 0, !isMark(first) && isMark(first - 1) ? first - 1 : first);
    const end = !isMark(last - 1) && isMark(last) ? last + 1 : last;
    if (start < end) quotes.push({ start, end, speech: true });
  }
  return { ...example, annotated: { ...annotated, quotes } };
}
