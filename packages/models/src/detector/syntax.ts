import type { Constituent } from "@referent/text";
import { isNoun, type Mention } from "./mentions.ts";
import { singular } from "./nouns.ts";

/** What a mention does in its clause. */
export interface Syntax {
  role: "subject" | "object" | "prepositional" | "other";
  /** The stem of the main verb, or the preposition. */
  governor: string;
  /** The tag of the phrase that follows the verb, or that follows an object, and that phrase's head. */
  complement: string;
  complementHead: string;
  /** A later clause may be what the mention stands for: "it is odd that he left", "it hurts to walk". */
  extraposed: boolean;
}

const BE = /^(be|am|is|are|was|were|been|being|'s|'re|ai)$/;
const DO = /^(do|does|did|done|doing)$/;
const ADVERBIAL = /^(because|although|though|since|while|as|so|until|unless|after|before|which)$/;

const isVerb = ({ tag }: Constituent): boolean => /^(VB|MD)/.test(tag);
const isPhrase = ({ tag }: Constituent): boolean => /^(NP|ADJP|PP|S|SBAR|SBARQ|PRT|UCP)$/.test(tag);

export function stem(verb: string): string {
  if (BE.test(verb)) return "be";
  return DO.test(verb) ? "do" : verb.replace(/(?<=...)(ing|ed|es|e|s)$/, "");
}

/** The verb phrase below the auxiliaries. */
function mainVerbPhrase(phrase: Constituent): Constituent {
  const inner = phrase.children.find(({ tag }) => tag === "VP");
  return inner ? mainVerbPhrase(inner) : phrase;
}

function headWord(phrase: Constituent, words: string[]): string {
  const { tag, children, start, end } = phrase;
  if (tag === "ADJP") return words[children.find((child) => /^(JJ|VB)/.test(child.tag))?.start ?? end - 1];
  if (tag !== "NP") return words[start];
  if (children[0].tag === "NP" && !children.some(isNoun)) return headWord(children[0], words);
  return singular(words[children.findLast(isNoun)?.start ?? end - 1]);
}

/** Looks into adjective and noun phrases too, where parsers often hang an extraposed clause. */
function holdsClause(phrases: Constituent[], words: string[]): boolean {
  return phrases.some(({ tag, start, children }) => {
    if (tag === "S" || tag === "SBAR") return !ADVERBIAL.test(words[start]);
    return /^(ADJP|NP|PP|VP)$/.test(tag) && holdsClause(children, words);
  });
}

function around(role: Syntax["role"], governor: string, following: Constituent[], words: string[]): Syntax {
  const complement = following.find(isPhrase);
  return {
    role,
    governor,
    complement: complement?.tag ?? "",
    complementHead: complement ? headWord(complement, words) : "",
    extraposed: holdsClause(following, words),
  };
}

export function syntaxOf({ phrase, ancestors, words }: Mention): Syntax {
  // In "this claim about prices", the role is that of the whole noun phrase.
  const parent = ancestors.findLast(({ tag, start }) => tag !== "NP" || start !== phrase.start) ?? phrase;
  const following = parent.children.filter(({ start }) => start >= phrase.end);
  const verbOf = ({ children }: Constituent): string => stem(words[children.find(isVerb)?.start ?? -1] ?? "");

  if (parent.tag === "PP") return around("prepositional", words[parent.start], [], words);
  if (parent.tag === "VP") return around("object", verbOf(parent), following, words);
  if (!/^(S|SQ|SINV)$/.test(parent.tag)) return around("other", parent.tag, [], words);

  const predicate = following.find(({ tag }) => tag === "VP");
  if (predicate) {
    const main = mainVerbPhrase(predicate);
    const later = following.filter(({ start }) => start >= predicate.end);
    return around("subject", verbOf(main), [...main.children, ...later], words);
  }
  // "Is it true?" has its verb in front, and "make it clear" has none.
  return around("subject", verbOf(parent), following, words);
}
