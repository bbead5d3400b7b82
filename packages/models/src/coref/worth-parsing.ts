// Parsing is the slow part of finding anaphors, and the links already show that most "it", "this" and "that" are none.
import { type Candidate, candidateAt, type Linked, linksFrom, massOf, rowFrom } from "@referent/cast";
import { type Document, pennTokensOf, type Span } from "@referent/text";
import { mayBeTextbook, mayOpenMention, opensSentence } from "../detector/mentions.ts";

/** With less of its links to clauses, about one word in 300 became a likely anaphor in the texts that were tried. */
const LEAST_TO_CLAUSES = { it: 0.3, other: 0.05 };

/** The noun phrases and pronouns that start at a token. */
function phrasesAt(links: Linked, token: number, sentence: Span): Candidate[] {
  const found: Candidate[] = [];
  for (let row = rowFrom(links, token); links.heads[row] < sentence.end; row++)
    if (links.starts[row] === token) found.push(candidateAt(links, row));
  return found.filter(({ kind }) => kind !== "clause");
}

/** False where a sentence has no anaphor that could get a likely antecedent. */
export function mayPointToClause(document: Document & { links: Linked }, sentence: Span): boolean {
  const { links } = document;
  const words = pennTokensOf(document, sentence).map((token) => token.toLowerCase());
  const toClauses = ({ head }: Candidate): number =>
    massOf(linksFrom(links, head).filter(({ antecedent }) => antecedent.kind === "clause"));
  return words.some((word, i) => {
    if (!mayOpenMention(words, i)) return false;
    const phrases = phrasesAt(links, sentence.start + i, sentence);
    // The network may take "This angered parents" for one phrase, but inside a sentence it knows a determiner.
    const isDeterminer = !opensSentence(words, i) && phrases.some(({ start, head }) => head > start);
    if (!isDeterminer && mayBeTextbook(words, i)) return true;
    return phrases.some((one) => toClauses(one) > LEAST_TO_CLAUSES[word === "it" ? "it" : "other"]);
  });
}
