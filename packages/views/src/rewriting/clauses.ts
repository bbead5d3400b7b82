import type { Span } from "@referent/text";
import { casedLike, midSentence, type Replacement, type Tagged } from "./wording.ts";

const FINITE = /^(VBD|VBZ|VBP|MD)$/;

/** Spells out each bare "this", "that" or "it" whose best clause scores `threshold` or more. */
export function replaceClausal(
  document: Tagged,
  anaphors: (Span & { none: number; antecedents: (Span & { score: number })[] })[],
  threshold: number,
): Replacement[] {
  return anaphors.flatMap(({ start, end, none, antecedents }) => {
    const [best] = antecedents;
    // If a part of the clause is meant, spelling out all of it still says so.
    const parts = antecedents.filter((one) => best.start <= one.start && one.end <= best.end);
    const score =
      (1 - none) *
      Math.min(
        1,
        parts.reduce((sum, part) => sum + part.score, 0),
      );
    if (end - start > 1 || !best || score < threshold) return [];
    const [word, clause] = [document.tokens[start].form, midSentence(document, best)];
    const tags = document.tags.pos.slice(best.start, best.end);
    const isStatement = !/^(VB|MD|TO|W)/.test(tags[0]) && tags.some((tag) => FINITE.test(tag));
    // Other clauses cannot stand where a noun does, so they follow the pronoun in brackets.
    const phrase = isStatement
      ? `the fact that ${clause.replace(/^that /, "")}`
      : tags[0] === "VBG" && clause;
    return [
      {
        start,
        end,
        replacement: phrase ? casedLike(word, phrase) : `${word} (${clause})`,
        score,
      },
    ];
  });
}
