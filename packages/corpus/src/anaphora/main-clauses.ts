// The paper mines only embedded clauses, so its network learns that a main clause is never the antecedent.
// Real anaphors mostly point to one. These pairs come from the clause that an adverbial clause hangs on.
import type { Random } from "@referent/common";
import { type Constituent, constituents, type Span, type Tree, type Visit } from "@referent/text";
import type { Rewriting } from "./rewriting.ts";
import { withoutPunctuation } from "./words.ts";

const ANAPHORS = ["this", "that", "it"];
const STATE = ["is", "was"];
const EVENT = ["happened", "happens", "was"];

/** The verbs that can join an anaphor to each conjunction, as in "this was because it rained". */
const VERBS = new Map([
  ...["because", "so", "since", "although", "though"].map((word) => [word, STATE] as const),
  ...["when", "after", "before", "while", "until", "as", "if", "unless"].map(
    (word) => [word, EVENT] as const,
  ),
]);

/** The tree less one constituent and what else `cut` covers. */
function without({ tokens, root }: Tree, cut: Span): Tree {
  const moved = (position: number): number => position - Math.max(0, Math.min(position, cut.end) - cut.start);
  const pruned = (node: Constituent): Constituent => ({
    ...node,
    start: moved(node.start),
    end: moved(node.end),
    children: node.children.map(pruned).filter(({ start, end }) => start < end),
  });
  return { tokens: tokens.toSpliced(cut.start, cut.end - cut.start), root: pruned(root) };
}

function detach(tree: Tree, { node: sbar, ancestors }: Visit, random: Random): Rewriting | string {
  const { tokens } = tree;
  const pick = (words: string[]): string => words[random.below(words.length)];
  const [opener, ...rest] = tokens.slice(sbar.start, sbar.end);
  const afterComma = tokens[sbar.start - 1] === ",";
  const verbs = VERBS.get(opener.toLowerCase());
  if (!verbs && !(opener === "which" && afterComma)) return "not an adverbial clause";
  const clause = ancestors.findLast(({ tag }) => tag !== "VP");
  if (clause?.tag !== "S" || !clause.children.some(({ tag }) => tag === "NP")) return "no subject above it";
  if (withoutPunctuation(tokens.slice(sbar.end, clause.end)).length > 0)
    return "not at the end of its clause";
  const cut = { start: sbar.start - Number(afterComma), end: sbar.end };
  if (cut.start - clause.start < 3) return "a main clause of under three tokens";
  return {
    tokens: [pick(ANAPHORS), ...(verbs ? [pick(verbs), opener] : []), ...rest, "."],
    anaphor: { start: 0, end: 1, head: 0 },
    antecedent: { start: clause.start, end: cut.start },
    source: without(tree, cut),
  };
}

/** "It flooded because it rained" gives "It flooded" and "this was because it rained". */
export function rewriteMainClauses(tree: Tree, random: Random): (Rewriting | string)[] {
  return constituents(tree)
    .filter(({ node, ancestors }) => node.tag === "SBAR" && /^(VP|S)$/.test(ancestors.at(-1)?.tag ?? ""))
    .map((visit) => detach(tree, visit, random));
}
