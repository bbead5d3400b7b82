import type { Annotation, ClozeExample } from "./example.ts";

/** The most tokens of a passage that the paper's reader sees. */
export const TOKEN_LIMITS = { lambada: 1024, cbt: 1500 } as const;

function sliceAnnotation(annotation: Annotation, start: number, end: number): Annotation {
  const kept = (position: number): boolean => position >= start && position < end;
  const shift = (position: number | null): number | null =>
    position !== null && kept(position) ? position - start : null;
  return {
    annotator: annotation.annotator,
    pos: annotation.pos.slice(start, end),
    entities: Object.fromEntries(
      Object.entries(annotation.entities)
        .filter(([position]) => kept(Number(position)))
        .map(([position, tag]) => [Number(position) - start, tag]),
    ),
    sentences: [
      0,
      ...annotation.sentences.filter((first) => first > start && first < end).map((first) => first - start),
    ],
    quotes: annotation.quotes
      .filter((quote) => quote.end > start && quote.start < end)
      .map((quote) => ({
        start: Math.max(quote.start, start) - start,
        end: Math.min(quote.end, end) - start,
        speaker: shift(quote.speaker),
        pronounSpeaker: shift(quote.pronounSpeaker),
      })),
  };
}

/**
 * Keeps the last `limit` tokens. Where those would not hold the blank, it keeps the last `limit` tokens
 * that end with the blank instead. A speaker who is cut off becomes none.
 */
export function truncate<E extends Pick<ClozeExample, "tokens" | "blank" | "annotation">>(
  example: E,
  limit: number,
): E {
  const { tokens, blank, annotation } = example;
  if (tokens.length <= limit) return example;
  const losesBlank = blank !== null && blank < tokens.length - limit;
  const start = losesBlank ? Math.max(0, blank + 1 - limit) : tokens.length - limit;
  const end = start + limit;
  return {
    ...example,
    tokens: tokens.slice(start, end),
    blank: blank === null ? null : blank - start,
    ...(annotation && { annotation: sliceAnnotation(annotation, start, end) }),
  };
}
