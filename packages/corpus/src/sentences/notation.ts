import { constituents, type Tree } from "@referent/text";
import { unescapeToken } from "../anaphora/words.ts";
import { flattenTree } from "./brackets.ts";
import type { Sentence } from "./example.ts";

// Treebanks, and even MASC's genres, write the same thing in different ways. This chooses one.

const pairs = (text: string): Map<string, string> =>
  new Map(text.split(", ").map((pair) => pair.split(" ") as [string, string]));

const SPELLINGS = pairs("( -LRB-, ) -RRB-, [ -LSB-, ] -RSB-, { -LCB-, } -RCB-, “ ``, ” '', ‘ `");
const TAGS = pairs("-LSB- -LRB-, -RSB- -RRB-, -LCB- -LRB-, -RCB- -RRB-, SU SYM, PRO$ PRP$, BES VBZ, HVS VBZ");
const QUOTE_TAGS = new Set(['"', "'", "``", "''"]);
const PAUSE_TAGS = new Set([",", ".", ":"]);
/** CRAFT's marks of page layout, which are no phrases. */
const LAYOUT = /^(CAPTION|CIT|HEADING|TITLE)\b/;

function respell(token: string): string {
  const plain = unescapeToken(token).replace(/RSQUO|’/g, "'");
  if (/^(-{2,}|[—–―]+)$/.test(plain)) return "--";
  return /^(\.{2,}|…)$/.test(plain) ? "..." : (SPELLINGS.get(plain) ?? plain);
}

/**
 * Tokens as the tokeniser spells them. Straight quotation marks alternate, and an odd one closes if it
 * follows punctuation. Tags play no part in this, so that a test sentence's tokens give none away.
 */
export function pennTokens(raw: readonly string[]): string[] {
  const marks = [...raw.keys()].filter((i) => raw[i] === '"');
  const endsSpeech = (i: number): boolean => /^[.?!,]+$/.test(raw[i - 1] ?? "") || i === raw.length - 1;
  let open = marks.length % 2 === 1 && endsSpeech(marks[0]);
  return raw.map((token) => {
    if (token !== '"') return respell(token);
    open = !open;
    return open ? "``" : "''";
  });
}

/** The Penn Treebank's own choice. Where a tag only says that a mark is punctuation, the mark decides which. */
export function pennTag(tag: string, token: string): string {
  if (tag === "WP" && token.toLowerCase() === "which") return "WDT";
  if (QUOTE_TAGS.has(tag) && /^[`']+$/.test(token)) return token[0] === "`" ? "``" : "''";
  if (!PAUSE_TAGS.has(tag)) return TAGS.get(tag) ?? tag;
  if (token === ",") return ",";
  return /^(\.|[?!]+)$/.test(token) ? "." : /^([:;]|--?|\.\.\.)$/.test(token) ? ":" : tag;
}

/** Older trees tag every `to` as TO, and newer ones only the infinitive's. */
function prepositionsTaggedTo(tree: Tree): number[] {
  return constituents(tree)
    .filter(({ node, ancestors }) => node.tag === "TO" && /^(WH)?PP$/.test(ancestors.at(-1)?.tag ?? ""))
    .map(({ node }) => node.start);
}

export function sentenceOfTree(tree: Tree, keepTags = false): Sentence {
  const tokens = pennTokens(tree.tokens);
  const { pos, brackets } = flattenTree(tree);
  const prepositions = new Set(prepositionsTaggedTo(tree));
  return {
    tokens,
    pos: keepTags ? pos : pos.map((tag, i) => (prepositions.has(i) ? "IN" : pennTag(tag, tokens[i]))),
    brackets: brackets.filter(({ label }) => !LAYOUT.test(label)),
  };
}
