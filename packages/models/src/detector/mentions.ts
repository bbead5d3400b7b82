import { type Anaphor, normaliseToken } from "@referent/corpus";
import { type Constituent, constituents, type Tree } from "@referent/text";
import { isVerdict } from "./nouns.ts";

/** A noun phrase that has the form of an anaphor, whatever it turns out to point to. */
export interface Mention extends Anaphor {
  /** The sentence's normalised tokens, and their parts of speech. */
  words: string[];
  tags: string[];
  phrase: Constituent;
  /** From the root down to the phrase's parent. */
  ancestors: Constituent[];
}

const OPENS_CLAUSE = /^(i|he|she|we|they|there|the|a|an|his|her|my|your|our|their)$/;
const TAKES_OBJECT =
  /^(about|after|all|at|before|beyond|by|despite|did|do|does|doing|done|for|from|in|like|of|on|than|to|upon|with)$/;

export function mayOpenMention(words: readonly string[], i: number): boolean {
  if (words[i] !== "that") return words[i] === "this" || words[i] === "these" || words[i] === "it";
  // "knew that he left" is plainly a complementiser, and "after that he left" is not.
  return !OPENS_CLAUSE.test(words[i + 1] ?? "") || TAKES_OBJECT.test(words[i - 1] ?? "");
}

/** False where a sentence has no anaphor whatever its tree, so that it need not be parsed. */
export function mayHoldAnaphor(tokens: readonly string[]): boolean {
  const words = tokens.map((token) => token.toLowerCase());
  return words.some((_, i) => mayOpenMention(words, i));
}

/** How far after "it" the noun of "it was a serious mistake" may stand. */
const VERDICT_REACH = 8;

/** Whether the rules might take the word at `i` for an anaphor, whatever a coreference model makes of it. */
export function mayBeTextbook(words: string[], i: number): boolean {
  if (words[i] === "it") return words.slice(i + 1, i + 1 + VERDICT_REACH).some(isVerdict);
  return (
    words[i] === "this" ||
    (words[i] === "that" && (opensSentence(words, i) || TAKES_OBJECT.test(words[i - 1])))
  );
}

export const isNoun = ({ tag }: Constituent): boolean => tag === "NN" || tag === "NNS";

/** Whether nothing but marks stands before a token: a quotation mark, a bullet, an emoji. */
export const opensSentence = (words: string[], start: number): boolean =>
  !words.slice(0, start).some((word) => /[\p{L}\p{N}]/u.test(word));

/**
 * "This angered parents" may be parsed as one noun phrase, like "this frosted cake". It is a clause if it
 * would otherwise lack a verb, or put a plural after a singular determiner.
 */
function opensClause({ tokens }: Tree, tags: string[], start: number): boolean {
  const fits = /^(this|that)$/i.test(tokens[start]) && /^[a-z]{2,}ed$/.test(tokens[start + 1] ?? "");
  if (!fits || !opensSentence(tokens, start)) return false;
  const rest = tags.slice(start + 2);
  return (rest[0] === "NNS" && rest[1] !== "NN") || !rest.some((tag) => /^(VB[DPZ]|MD)$/.test(tag));
}

/** Where the mention that `word` opens has its head, if it opens one. */
function headOf(word: Constituent, phrase: Constituent, form: string): number | undefined {
  if (word.tag !== (form === "it" ? "PRP" : "DT")) return undefined;
  const rest = phrase.children.filter(({ start }) => start > word.start);
  if (rest.length === 0) return form === "these" ? undefined : word.start;
  // A possessive's phrase is a determiner itself: "this year's".
  return form === "it" || rest.at(-1)?.tag === "POS" ? undefined : rest.findLast(isNoun)?.start;
}

/** Each *it*, each *this* or *that* that is a phrase alone, and each *this*, *that* or *these* + noun. */
export function findMentions(tree: Tree): Mention[] {
  const words = tree.tokens.map(normaliseToken);
  const leaves = constituents(tree).filter(({ node }) => node.children.length === 0);
  const tags = leaves.map(({ node }) => node.tag);
  return leaves.flatMap(({ node, ancestors }): Mention[] => {
    const { start } = node;
    const parent = ancestors.at(-1);
    if (!parent || !mayOpenMention(words, start)) return [];
    // Parsers now and then leave out the phrase around a subject of one word.
    const beforeVerb = parent.tag === "S" && /^(VB|MD)/.test(tags[start + 1] ?? "");
    const bare = beforeVerb || (parent.end > node.end && opensClause(tree, tags, start));
    if (parent.tag !== "NP" && !bare) return [];
    const [phrase, above] = bare ? [node, ancestors] : [parent, ancestors.slice(0, -1)];
    const head = headOf(node, phrase, words[start]);
    return head === undefined ? [] : [{ start, end: head + 1, head, words, tags, phrase, ancestors: above }];
  });
}
