import type { Constituent, Span, Tree, TreeSource } from "@referent/text";
import { letters, normaliseToken } from "./words.ts";

/** Below this share of characters in common, a tree is taken to be another sentence's. */
const LEAST_SHARED = 0.8;
const MOST_TABLE_CELLS = 1 << 24;

/** For each character of `a`, its partner in `b` along a longest common subsequence, or -1. */
function alignCharacters(a: string, b: string): Int32Array {
  const partners = new Int32Array(a.length).fill(-1);
  if (a === b) return partners.map((_, i) => i);
  const width = b.length + 1;
  if ((a.length + 1) * width > MOST_TABLE_CELLS) return partners;
  const longest = new Uint16Array((a.length + 1) * width);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      const at = i * width + j;
      longest[at] =
        a[i] === b[j] ? longest[at + width + 1] + 1 : Math.max(longest[at + width], longest[at + 1]);
    }
  }
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) partners[i++] = j++;
    else if (longest[(i + 1) * width + j] >= longest[i * width + j + 1]) i++;
    else j++;
  }
  return partners;
}

/** The tokens that each leaf covers. A token that several leaves share goes to the first. */
function leafSpans(leaves: string[], tokens: string[]): (Span | undefined)[] | undefined {
  const owners = tokens.flatMap((token, i) => Array<number>(token.length).fill(i));
  const partners = alignCharacters(leaves.join(""), tokens.join(""));
  const shared = partners.filter((partner) => partner >= 0).length;
  if (shared < LEAST_SHARED * Math.max(partners.length, owners.length)) return undefined;
  let offset = 0;
  let taken = 0;
  return leaves.map((leaf) => {
    const matched = partners.subarray(offset, offset + leaf.length).filter((partner) => partner >= 0);
    offset += leaf.length;
    if (matched.length === 0) return undefined;
    const start = Math.max(taken, owners[matched[0]]);
    taken = owners[matched[matched.length - 1]] + 1;
    return start < taken ? { start, end: taken } : undefined;
  });
}

/** The same tree over the corpus's own tokens, or undefined if it is not this sentence's. */
export function fitTree(tree: Tree, tokens: readonly string[]): Tree | undefined {
  const [leaves, words] = [tree.tokens.map(normaliseToken), tokens.map(normaliseToken)];
  if (leaves.length === words.length && leaves.every((leaf, i) => leaf === words[i])) {
    return { tokens: [...tokens], root: tree.root };
  }
  const spans = leafSpans(leaves, words);
  if (!spans) return undefined;
  const move = (node: Constituent): Constituent[] => {
    if (node.children.length === 0) return spans[node.start] ? [{ ...node, ...spans[node.start] }] : [];
    const children = node.children.flatMap(move);
    if (children.length === 0) return [];
    return [{ ...node, children, start: children[0].start, end: children[children.length - 1].end }];
  };
  const [root] = move(tree.root);
  return root && { tokens: [...tokens], root: { ...root, start: 0, end: tokens.length } };
}

/** Finds a sentence's tree by its text, whatever the order, tokenisation, case, accents or escapes. */
export function lookUpTrees(trees: Iterable<Tree>): TreeSource {
  const exact = (tokens: readonly string[]): string => tokens.map(normaliseToken).join("");
  const loose = (tokens: readonly string[]): string => tokens.map(letters).join("");
  const byText = new Map<string, Tree>();
  const byLetters = new Map<string, Tree>();
  for (const tree of trees) {
    byText.set(exact(tree.tokens), tree);
    byLetters.set(loose(tree.tokens), tree);
  }
  byLetters.delete("");
  return (tokens) => byText.get(exact(tokens)) ?? byLetters.get(loose(tokens));
}

/** A sentence's tree over its own tokens, or the reason why there is none. */
export function treeFor(tokens: readonly string[], found: Tree | string | undefined): Tree | string {
  if (typeof found !== "object") return found ?? "no tree for a sentence";
  return fitTree(found, tokens) ?? "a tree does not match its sentence";
}
