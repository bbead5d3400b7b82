import { type Document, type Span, spanIndexAt } from "@referent/text";

/** A Document with the two layers that the cast is found from, beside its links. */
export interface TaggedDocument extends Document {
  tags: { pos: string[] };
  /** People's whole names, in order. */
  names: Span[];
}

/** The index of the span that holds a token, or -1. */
export function holderOf(spans: readonly Span[], token: number): number {
  const index = spanIndexAt(spans, token);
  return spans[index]?.start <= token ? index : -1;
}

/** A token in lower case, and with the Penn Treebank's marks. Empty beyond either end of the text. */
export const wordAt = ({ tokens }: Document, token: number): string =>
  tokens[token]?.penn.toLowerCase() ?? "";

export const formAt = ({ tokens }: Document, token: number): string => tokens[token]?.form ?? "";

export const isQuoteMarkAt = ({ tokens }: Document, token: number): boolean =>
  /^(''?|``?)$/.test(tokens[token]?.penn ?? "");

export const isCapitalisedAt = ({ tokens }: Document, token: number): boolean =>
  /^\p{Lu}/u.test(tokens[token]?.form ?? "") && tokens[token].form !== "I";
