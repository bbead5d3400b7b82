import type { Document, Span } from "@referent/text";
import { spanOf, type TextSpan } from "../span.ts";
import type { Replacement } from "./wording.ts";

/** `text`, `start` and `end` are those of the words that were replaced. */
export interface Edit extends TextSpan {
  replacement: string;
  /** Where the replacement stands in the rewritten text. */
  outputStart: number;
  outputEnd: number;
  score: number;
}

/** The characters `within`, with the replacements that lie wholly in them. Of two that start together, the surer is made. */
export function applied(
  document: Document,
  replacements: Replacement[],
  within: Span = { start: 0, end: document.text.length },
): { text: string; edits: Edit[] } {
  const edits: Edit[] = [];
  let [text, copied] = ["", within.start];
  for (const { replacement, score, ...run } of replacements.sort(
    (a, b) => a.start - b.start || b.score - a.score,
  )) {
    const span = spanOf(document, run);
    if (span.start < copied || span.end > within.end) continue;
    text += document.text.slice(copied, span.start) + replacement;
    edits.push({
      ...span,
      replacement,
      outputStart: text.length - replacement.length,
      outputEnd: text.length,
      score,
    });
    copied = span.end;
  }
  return { text: text + document.text.slice(copied, within.end), edits };
}
