import type { Span, Tree } from "@referent/text";
import { type Anaphor, type Instance, wholeSentence } from "./instance.ts";

/** A sentence with an anaphor, which mostly stands in for a clause that was cut out. */
export interface Rewriting {
  tokens: string[];
  anaphor: Anaphor;
  /** The clause, in its `source`. */
  antecedent: Span;
  shellNoun?: string;
  /** The antecedent's sentence, where that is not the original: what is left of it, or the one before. */
  source?: Tree;
}

/** The candidates of a rewritten sentence are all the constituents of its antecedent's. */
export function rewrittenInstance(
  id: string,
  document: string,
  original: Tree,
  rewriting: Rewriting,
): Instance {
  const { antecedent, source = original, ...sentence } = rewriting;
  return {
    id,
    document,
    setting: "oracle",
    ...sentence,
    context: wholeSentence(source),
    antecedents: [source.tokens.slice(antecedent.start, antecedent.end)],
    previousSentenceRight: null,
  };
}
