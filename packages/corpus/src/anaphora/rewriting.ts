import type { Span, Tree } from "@referent/text";
import { type Anaphor, type Instance, wholeSentence } from "./instance.ts";

/** A sentence with a clause cut out and an anaphor put in. */
export interface Rewriting {
  tokens: string[];
  anaphor: Anaphor;
  /** The clause, in the original sentence. */
  antecedent: Span;
  shellNoun?: string;
  /** Where the anaphor's sentence was cut from the end of the clause: what is left of the original. */
  remainder?: Tree;
}

/** The candidates of a rewritten sentence are all the constituents of its original, or of what is left of that. */
export function rewrittenInstance(
  id: string,
  document: string,
  original: Tree,
  rewriting: Rewriting,
): Instance {
  const { antecedent, remainder = original, ...sentence } = rewriting;
  return {
    id,
    document,
    setting: "oracle",
    ...sentence,
    context: wholeSentence(remainder),
    antecedents: [original.tokens.slice(antecedent.start, antecedent.end)],
    previousSentenceRight: null,
  };
}
