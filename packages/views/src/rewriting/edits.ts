import type { Document } from "@referent/text";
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

/** Of two replacements that start together, the surer is made. */
export function applied(document: Document, replacements: Replacement[]): { text: string; edits: Edit[] } {
  const edits: Edit[] = [];
  let [text, copied] = ["", 0];
  for (const { replacement, score, ...run } of replacements.sort(
    (a, b) => a.start - b.start || b.score - a.score,
  )) {
    const span = spanOf(document, run);
    if (span.start < copied) continue;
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
  return { text: text + document.text.slice(copied), edits };
}
