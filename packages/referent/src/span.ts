import { type Document, offsetsOf, type Span } from "@referent/text";

/** A piece of the text: `text` is `input.slice(start, end)`. */
export interface TextSpan {
  text: string;
  start: number;
  end: number;
}

/** The text of a run of a Document's tokens. */
export function spanOf(document: Pick<Document, "text" | "tokens">, run: Span): TextSpan {
  const { start, end } = offsetsOf(document, run);
  return { text: document.text.slice(start, end), start, end };
}

export const isWord = (token: string): boolean =>
  /[\p{L}\p{N}]/u.test(token) && !/^-[LR][RSC]B-$/.test(token);

/** The line of an offset, from 1, for messages. */
export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split(/\r\n|\r|\n/).length;

/** How many tokens' results are put together between pauses. */
export const RESULT_BATCH = 5000;
