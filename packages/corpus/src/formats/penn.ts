import { enforceLimit, type Place } from "@referent/common";
import type { Constituent, Tree } from "@referent/text";
import { unescapeToken } from "../anaphora/words.ts";

export const UNBALANCED = "an unbalanced tree";
export const MALFORMED = "a malformed tree";
export const WORDLESS = "a tree without words";

interface Bracket {
  label: string;
  words: string[];
  children: Bracket[];
}

/** A tag and its word, which may hold escaped brackets: `(-RRB- \))`, `(NN friend\(s\))`. */
const LEAF = /\(([^()\s]+)[ \t]+((?:[^()\s\\]|\\[()]|\\(?![()])){1,200})[ \t]*\)/g;

export function balance(text: string): number {
  let depth = 0;
  for (let i = 0; i < text.length; i++) depth += text[i] === "(" ? 1 : text[i] === ")" ? -1 : 0;
  return depth;
}

/**
 * Spells escaped brackets as the Penn Treebank does, so that each bracket that is left is structure.
 * In `(NP (SYM \))` the word is a backslash, so a final `\)` is an escape only if that balances the text,
 * or if the leaf shows it.
 */
export function withPennBrackets(text: string): string {
  if (!text.includes("\\")) return text;
  const spelt = (leaf: string): string => leaf.replaceAll("\\(", "-LRB-").replaceAll("\\)", "-RRB-");
  const everywhere = text.replace(LEAF, spelt);
  if (balance(everywhere) === 0) return everywhere;
  return text.replace(LEAF, (leaf, tag: string, word: string) =>
    tag === "-RRB-" || word.includes("\\(") ? spelt(leaf) : leaf,
  );
}

/** Only ASCII white space separates, since parsers keep a no-break space inside a token. */
function readBrackets(text: string, place: Place): Bracket[] | string {
  const top: Bracket = { label: "", words: [], children: [] };
  const open = [top];
  let previous = "";
  for (const [symbol] of withPennBrackets(text).matchAll(/[()]|[^() \t\r\n\f]+/g)) {
    const current = open[open.length - 1];
    if (symbol === "(") {
      const bracket = { label: "", words: [], children: [] };
      current.children.push(bracket);
      enforceLimit("depth", open.push(bracket) - 1, "the tree has", place);
    } else if (symbol === ")") {
      if (open.pop() === top) return UNBALANCED;
    } else if (previous === "(") current.label = symbol;
    else if (symbol.trim() !== "" || (current !== top && current.children.length === 0))
      current.words.push(symbol);
    previous = symbol;
  }
  if (open.length > 1) return UNBALANCED;
  return top.words.length > 0 ? MALFORMED : top.children;
}

const ROOT_LABELS = new Set(["", "ROOT", "TOP"]);

/** Each word stands alone under its tag. */
function isWellFormed({ label, words, children }: Bracket): boolean {
  if (label === "CODE") return true;
  if (words.length === 0) return children.every(isWellFormed);
  return words.length === 1 && children.length === 0 && !ROOT_LABELS.has(label);
}

/** `NP-SBJ-1`, `NP*SBJ` and `NP=2` are NP, but `-LRB-` is a tag as it stands. */
function splitLabel(label: string): Pick<Constituent, "tag" | "functions"> {
  if (/^[-=|*]/.test(label)) return { tag: label, functions: [] };
  const [tag, ...rest] = label.split(/[-=|*]/);
  return { tag, functions: rest.filter((part) => /^\D/.test(part)) };
}

function toTree(bracket: Bracket, place: Place): Tree | string {
  if (!isWellFormed(bracket)) return MALFORMED;
  const tokens: string[] = [];
  const convert = ({ label, words, children: inner }: Bracket): Constituent[] => {
    if (label === "-NONE-" || label === "CODE") return [];
    const start = tokens.length;
    tokens.push(...words.map(unescapeToken));
    const children = inner.flatMap(convert);
    if (ROOT_LABELS.has(label)) return children;
    return tokens.length === start ? [] : [{ ...splitLabel(label), start, end: tokens.length, children }];
  };
  const children = convert(bracket);
  if (tokens.length === 0) return WORDLESS;
  enforceLimit("sentence", tokens.length, "the tree has", place);
  return { tokens, root: { tag: "ROOT", functions: [], start: 0, end: tokens.length, children } };
}

/**
 * Each tree in `text`, or the reason why it cannot be used. Empty elements and `CODE` nodes are removed,
 * and every tree gets one root, tagged ROOT. Brackets that do not balance give a single reason.
 */
export function parsePennTrees(text: string, place: Place = {}): (Tree | string)[] {
  const brackets = readBrackets(text, place);
  return typeof brackets === "string" ? [brackets] : brackets.map((bracket) => toTree(bracket, place));
}
