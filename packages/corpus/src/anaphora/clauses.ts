import type { Random } from "@referent/common";
import { type Constituent, constituents, type Tree } from "@referent/text";
import type { Rewriting } from "./rewriting.ts";
import { withoutPunctuation } from "./words.ts";

/** The last word of each replacement is its anaphor. */
const PRONOUN = ["this", "that", "it"];
const CAUSE = ["because of this", "because of that", "due to this", "due to that", "therefore"];

/** Treebanks tell the senses of *as*, *since* and *if* apart by function tag: PRP is cause, TMP is time. */
function replacementsFor(opener: string, { functions }: Constituent): string[] | undefined {
  if (["", "that", "whether"].includes(opener)) return PRONOUN;
  if (opener === "because") return CAUSE;
  if (opener === "after") return ["after this"];
  if (functions.includes("PRP") && ["as", "since", "if"].includes(opener)) return CAUSE;
  if (functions.includes("TMP") && opener === "since") return ["since then"];
  if (functions.includes("TMP") && opener === "as") return ["during this"];
  return undefined;
}

function replaceClause({ tokens }: Tree, sbar: Constituent, random: Random): Rewriting | string {
  const [clause, another] = sbar.children.filter(({ tag }) => tag === "S");
  const wordsIn = (start: number, end: number): string[] => withoutPunctuation(tokens.slice(start, end));
  const opener = wordsIn(sbar.start, clause.start).join(" ");
  if (sbar.children.some(({ tag }) => tag.startsWith("WH"))) return "a WH clause";
  if (opener === "whether" && wordsIn(sbar.start, sbar.end).includes("or")) return '"whether … or"';
  if (wordsIn(clause.start, clause.end)[0] === "to") return 'a clause that starts with "to"';
  if (clause.end - clause.start < 2) return "a clause of one token";
  if (another) return "several clauses under one SBAR";
  const options = replacementsFor(opener, sbar);
  if (!options) return "a conjunction that no anaphor replaces";

  const replacement = options[random.below(options.length)].split(" ");
  const head = sbar.start + replacement.length - 1;
  return {
    tokens: [...tokens.slice(0, sbar.start), ...replacement, ...tokens.slice(sbar.end)],
    anaphor: { start: head, end: head + 1, head },
    antecedent: { start: clause.start, end: clause.end },
  };
}

/** For each VP that holds an SBAR that holds an S: its rewriting, or the reason why it has none. */
export function rewriteClauses(tree: Tree, random: Random): (Rewriting | string)[] {
  return constituents(tree)
    .filter(({ node, ancestors }) => node.tag === "SBAR" && ancestors.at(-1)?.tag === "VP")
    .filter(({ node }) => node.children.some(({ tag }) => tag === "S"))
    .map(({ node }) => replaceClause(tree, node, random));
}
