import { cleanTextOf, type Span } from "@referent/text";
import { spanOf } from "../span.ts";
import { isQuoted, type Manner } from "./editor.ts";
import { type Replacement, type Tagged, uncapitalised } from "./wording.ts";

/** Puts a note after each bare "this", "that" or "it" whose best clause scores `threshold` or more. */
export function noteClauses(
  document: Tagged,
  anaphors: (Span & { none: number; antecedents: (Span & { score: number })[] })[],
  { style, threshold }: Manner,
): Replacement[] {
  return anaphors.flatMap(({ start, end, none, antecedents }) => {
    const [best] = antecedents;
    // If a part of the clause is meant, spelling out all of it still says so.
    const parts = antecedents.filter((one) => best.start <= one.start && one.end <= best.end);
    const share = parts.reduce((sum, part) => sum + part.score, 0);
    const score = (1 - none) * Math.min(1, share);
    if (end - start > 1 || !best || score < threshold) return [];
    if (style === "replace" && isQuoted(document, start)) return [];
    const written = cleanTextOf(document, best);
    const clause = document.tags.pos[best.start].startsWith("NNP") ? written : uncapitalised(written);
    const run = { start, end: end + Number(/^'(s|d|ll)$/.test(document.tokens[end]?.penn ?? "")) };
    return [{ ...run, replacement: `${spanOf(document, run).text} [${clause}]`, score }];
  });
}
