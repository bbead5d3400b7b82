import { type Constituent, constituents, type Span, type Tree, type Visit } from "@referent/text";
import type { Rewriting } from "./rewriting.ts";
import { normaliseToken } from "./words.ts";

/** The paper trains one model for each. */
export const SHELL_NOUNS: readonly string[] = [
  "fact",
  "reason",
  "issue",
  "decision",
  "question",
  "possibility",
];

const BE = new Set(["is", "was", "'s", "are", "were", "be", "been", "being"]);
const ADVERB = /^(not|n't|just|also|now|still|then|therefore|however|,|.+ly)$/;
/** What joins a content clause to its noun or verb, and goes when the clause does. */
const LINKS = new Set(["that", "whether", "if", "to", "as", "of", "about", "over", "on", ",", ":", "--"]);

function followsCopula(words: string[], noun: number, position: number): boolean {
  const verb = words.slice(noun + 1, position).findLast((word) => !ADVERB.test(word));
  return verb !== undefined && BE.has(verb);
}

/**
 * Deletes the content clause, and rewrites the noun's phrase as "this ⟨noun⟩".
 * After a copula, deleting it would leave no sentence, so "this" takes its place.
 */
export function rewriteShellNoun(tree: Tree, noun: number, content: Span): Rewriting {
  const { tokens } = tree;
  const words = tokens.map(normaliseToken);
  const phrase = constituents(tree).findLast(
    ({ node }) => node.tag === "NP" && node.start <= noun && noun < node.end,
  );
  const start = phrase?.node.start ?? noun;
  let cut = content.start;
  while (cut > noun + 1 && LINKS.has(words[cut - 1])) cut--;
  const filler = followsCopula(words, noun, cut) ? ["this"] : [];
  return {
    tokens: [
      ...tokens.slice(0, start),
      "this",
      ...tokens.slice(noun, cut),
      ...filler,
      ...tokens.slice(content.end),
    ],
    anaphor: { start, end: start + 2, head: start + 1 },
    antecedent: { start: content.start, end: content.end },
    shellNoun: words[noun],
  };
}

const isClause = ({ tag }: Constituent): boolean => tag === "S" || tag === "SBAR";

/** *to close it*, *that it closed*, *of closing it*, *as to whether it closed*; never a relative clause. */
function complement(node: Constituent, words: string[]): Constituent | undefined {
  if (node.children.length === 0) return undefined;
  if (node.tag === "S") return words[node.start] === "to" ? node : undefined;
  if (node.tag === "SBAR") {
    const overt = node.children[0].tag === "IN" && ["that", "whether"].includes(words[node.start]);
    return overt ? node : undefined;
  }
  if (node.tag !== "PP" || !LINKS.has(words[node.start])) return undefined;
  const object = node.children[node.children.length - 1];
  return isClause(object) ? object : complement(object, words);
}

/** The clause after *be*, perhaps below auxiliaries: *may be that…*. */
function predicate(verbPhrase: Constituent, words: string[]): Constituent | undefined {
  const inner = verbPhrase.children.find(({ tag }) => tag === "VP");
  if (inner) return predicate(inner, words);
  if (!verbPhrase.children.some(({ tag, start }) => tag.startsWith("VB") && BE.has(words[start])))
    return undefined;
  const clause = verbPhrase.children.find(isClause);
  const adverbial = clause?.functions.some((name) => ["ADV", "TMP", "PRP"].includes(name));
  const afterOtherPredicate = verbPhrase.children.some(({ tag }) => ["NP", "ADJP", "PP"].includes(tag));
  return adverbial || (afterOtherPredicate && !clause?.functions.includes("PRD")) ? undefined : clause;
}

function contentOf({ node, ancestors }: Visit, words: string[]): Constituent | undefined {
  let headed = node;
  for (const parent of ancestors.toReversed()) {
    const after = parent.children.slice(parent.children.indexOf(headed) + 1);
    if (parent.tag !== "NP") {
      const verbPhrase = parent.tag === "S" && headed !== node && after.find(({ tag }) => tag === "VP");
      return verbPhrase ? predicate(verbPhrase, words) : undefined;
    }
    // The noun must head the phrase, as it does not in "the decision maker" or "the fact and the law".
    if (after.some(({ tag }) => /^(NN|CC|POS)/.test(tag))) return undefined;
    if (headed !== node && parent.children[0] !== headed) return undefined;
    const content = after.map((sibling) => complement(sibling, words)).find(Boolean);
    if (content) return content;
    headed = parent;
  }
  return undefined;
}

/** Rewrites each of `nouns` that has a content clause, in its own phrase or after *be*. */
export function rewriteShellNouns(tree: Tree, nouns: readonly string[]): Rewriting[] {
  const words = tree.tokens.map(normaliseToken);
  if (!words.some((word) => nouns.includes(word))) return [];
  return constituents(tree)
    .filter(
      ({ node }) =>
        node.children.length === 0 && /^NNS?$/.test(node.tag) && nouns.includes(words[node.start]),
    )
    .flatMap((visit) => {
      const content = contentOf(visit, words);
      return content ? [rewriteShellNoun(tree, visit.node.start, content)] : [];
    });
}
