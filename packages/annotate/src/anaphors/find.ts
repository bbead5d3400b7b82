import type { Anaphor, Tree } from "@referent/corpus";
import json from "@referent/pretrained/frozen/anaphors.js";
import { EARLIER_SENTENCES, type Evidence, evidenceFor, featuresOf } from "./features.ts";
import { findMentions, mayHoldAnaphor } from "./mentions.ts";
import { ruling } from "./rules.ts";

export { mayHoldAnaphor };

/** `start`, `end` and `head` index the tokens of the sentence. */
export interface FoundAnaphor extends Anaphor {
  sentence: number;
}

/** A logistic model, as scripts/train-anaphors.ts makes it. */
export interface AnaphorModel {
  weights: Map<string, number>;
  /** The log odds above which a mention is taken. */
  threshold: number;
}

type Trees = readonly (Tree | undefined)[];
type Sentences = readonly (readonly string[])[];

export function logOdds(weights: AnaphorModel["weights"], features: string[]): number {
  return features.reduce((sum, feature) => sum + (weights.get(feature) ?? 0), 0);
}

/** Every mention that has the form of an anaphor, with what is known of it. */
export function* candidates(trees: Trees, sentences: Sentences): Generator<[FoundAnaphor, Evidence]> {
  for (const [sentence, tokens] of sentences.entries()) {
    const tree = mayHoldAnaphor(tokens) ? trees[sentence] : undefined;
    if (!tree) continue;
    const earlier = sentences
      .slice(Math.max(0, sentence - EARLIER_SENTENCES), sentence)
      .map((other) => other.map((token) => token.toLowerCase()));
    for (const mention of findMentions(tree)) {
      const { start, end, head } = mention;
      yield [{ sentence, start, end, head }, evidenceFor(mention, earlier)];
    }
  }
}

function unpackModel(): AnaphorModel {
  const { weights, threshold } = JSON.parse(json);
  return { weights: new Map(weights), threshold };
}

let model: AnaphorModel | undefined;

/**
 * The anaphors that point back to a clause, in the order of the text. `trees[i]` is the tree of
 * `sentences[i]`, and is needed only where `mayHoldAnaphor(sentences[i])`.
 */
export function findAnaphors(trees: Trees, sentences: Sentences): FoundAnaphor[] {
  model ??= unpackModel();
  const { weights, threshold } = model;
  return [...candidates(trees, sentences)]
    .filter(([, evidence]) => ruling(evidence) ?? logOdds(weights, featuresOf(evidence)) > threshold)
    .map(([anaphor]) => anaphor);
}
