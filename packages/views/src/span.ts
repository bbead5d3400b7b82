import type { Cast } from "@referent/cast";
import { type Document, offsetsOf, type Span } from "@referent/text";

/** What every view is given. */
export type CastDocument = Document & { cast: Cast };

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
