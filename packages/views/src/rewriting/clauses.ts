import { cleanTextOf, type Span } from "@referent/text";
import { spanOf } from "../span.ts";
import { isQuoted, type Manner } from "./editor.ts";
import { type Replacement, type Tagged, uncapitalised } from "./wording.ts";

/** Puts a note after each bare "this", "that" or "it" whose best clause scores `threshold` or more. */
export function noteClauses(
  document: Tagged,
  anaphors: (Span & { antecedents: (Span & { score: number })[] })[],
  { style, threshold }: Manner,
): Replacement[] {
  return anaphors.flatMap(({ start, end, antecedents: [best] }) => {
    if (end - start > 1 || !best || best.score < threshold) return [];
    if (style === "replace" && isQuoted(document, start)) return [];
    const written = cleanTextOf(document, best);
    const clause = document.tags.pos[best.start].startsWith("NNP") ? written : uncapitalised(written);
    const run = { start, end: end + Number(/^'(s|d|ll)$/.test(document.tokens[end]?.penn ?? "")) };
    return [{ ...run, replacement: `${spanOf(document, run).text} [${clause}]`, score: best.score }];
  });
}
