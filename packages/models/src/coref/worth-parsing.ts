// Parsing is the slow part of finding anaphors, and the links already show that most "it" and "that" are none.
import { candidateAt, type Linked, linksFrom, massOf, rowFrom } from "@referent/cast";
import { type Document, pennTokensOf, type Span } from "@referent/text";
import { mayBeTextbook, mayOpenMention } from "../detector/mentions.ts";

/** With less of its links to clauses, an "it" never became a likely anaphor in the texts that were tried. */
const LEAST_TO_CLAUSES = 0.1;

/** False where a sentence has no anaphor that could get a likely antecedent. */
export function mayPointToClause(document: Document & { links: Linked }, sentence: Span): boolean {
  const { links } = document;
  const words = pennTokensOf(document, sentence).map((token) => token.toLowerCase());
  function opensPhrase(token: number): boolean {
    for (let row = rowFrom(links, token); links.heads[row] < sentence.end; row++)
      if (links.starts[row] === token && candidateAt(links, row).kind !== "clause") return true;
    return false;
  }
  const toClauses = (head: number): number =>
    massOf(linksFrom(links, head).filter(({ antecedent }) => antecedent.kind === "clause"));
  return words.some((word, i) => {
    if (!mayOpenMention(words, i)) return false;
    if (mayBeTextbook(words, i)) return true;
    return word === "it" ? toClauses(sentence.start + i) > LEAST_TO_CLAUSES : opensPhrase(sentence.start + i);
  });
}
