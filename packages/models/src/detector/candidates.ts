import { type Anaphor, EARLIER_SENTENCES } from "@referent/corpus";
import type { Tree } from "@referent/text";
import { evidenceFor, featuresOf } from "./features.ts";
import { findMentions } from "./mentions.ts";
import { ruling } from "./rules.ts";

/** A mention that has the form of an anaphor. */
export interface AnaphorCandidate {
  span: Anaphor;
  features: string[];
  /** Whether it is one, where grammar settles that. */
  ruling: boolean | undefined;
}

export type Sentences = readonly (readonly string[])[];

/** `earlier` holds the sentences before the tree's, the nearest last. */
export function anaphorCandidates(tree: Tree, earlier: Sentences): AnaphorCandidate[] {
  const recent = earlier
    .slice(-EARLIER_SENTENCES)
    .map((tokens) => tokens.map((token) => token.toLowerCase()));
  return findMentions(tree).map((mention) => {
    const { start, end, head } = mention;
    const evidence = evidenceFor(mention, recent);
    const ruled = ruling(evidence);
    return { span: { start, end, head }, features: featuresOf(evidence, ruled), ruling: ruled };
  });
}
