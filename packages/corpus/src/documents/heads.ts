// The word that stands for a mention. It is the last word of a name, since that is the one that recurs, and
// the conjunction of "Ann and Omar", which would otherwise share a head with "Ann" (D'Oosterlinck et al. 2023).
import type { Span } from "@referent/text";

const NOMINAL = /^(NN|PRP$|CD|FW)/;
/** What may follow a noun and still lie before the head: "the king 's men", "stone and iron walls". */
const CONTINUES = /^(NN|POS|CC|HYPH|CD|FW|PRP\$|DT)/;

/** From Penn tags: the last noun before the first preposition, relative clause or aside. */
export function headByTags({ start, end }: Span, tags: readonly string[]): number {
  let head = -1;
  for (let i = start; i < end; i++) {
    const isAfterNoun = head >= 0 && head === i - 1;
    if (isAfterNoun && tags[i] === "CC" && i + 1 < end) return i;
    if (isAfterNoun && (!CONTINUES.test(tags[i]) || tags[i] === "DT")) break;
    if (head < 0 && i > start && /^(IN|W)/.test(tags[i])) return i - 1;
    if (NOMINAL.test(tags[i])) head = i;
  }
  return head >= 0 ? head : end - 1;
}

/** A word's place in a Universal Dependencies tree. */
export interface Dependency {
  upos: string;
  relation: string;
  /** A position in the document, or -1 for the root. */
  governor: number;
}

/** From a dependency tree. A clause's head is its verb, even where that is a copula. */
export function headByDependencies(
  { start, end }: Span,
  words: readonly Dependency[],
): { head: number; clause: boolean } {
  const inside = Array.from({ length: end - start }, (_, i) => start + i);
  const isTop = (i: number): boolean => words[i].governor < start || words[i].governor >= end;
  const top = inside.find((i) => isTop(i) && words[i].upos !== "PUNCT") ?? start;
  const dependents = (of: number, relation: string): number[] =>
    inside.filter((i) => words[i].governor === of && words[i].relation.split(":")[0] === relation);

  if (words[top].upos === "VERB" || words[top].upos === "AUX") return { head: top, clause: true };
  const [copula] = dependents(top, "cop");
  if (copula !== undefined) return { head: copula, clause: true };
  const conjunction = dependents(top, "conj")
    .flatMap((conjunct) => dependents(conjunct, "cc"))
    .at(-1);
  return { head: conjunction ?? dependents(top, "flat").at(-1) ?? top, clause: false };
}
