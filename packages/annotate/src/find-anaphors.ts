import { EARLIER_SENTENCES } from "@referent/corpus";
import { anaphorCandidates, mayHoldAnaphor } from "@referent/models";
import json from "@referent/pretrained/frozen/anaphors.js";
import type { Tree } from "@referent/text";
import type { FoundAnaphor } from "./stages/antecedents.ts";

type Trees = readonly (Tree | undefined)[];
type Sentences = readonly (readonly string[])[];

function unpackDetector(): (features: string[]) => boolean {
  const table: { weights: [string, number][]; threshold: number } = JSON.parse(json);
  const weights = new Map(table.weights);
  return (features) => features.reduce((sum, name) => sum + (weights.get(name) ?? 0), 0) > table.threshold;
}

let detector: ReturnType<typeof unpackDetector> | undefined;

/**
 * The anaphors that point back to a clause, in the order of the text. `trees[i]` is the tree of
 * `sentences[i]`, and is needed only where `mayHoldAnaphor(sentences[i])`.
 */
export function findAnaphors(trees: Trees, sentences: Sentences): FoundAnaphor[] {
  detector ??= unpackDetector();
  const isAnaphor = detector;
  return sentences.flatMap((tokens, sentence) => {
    const tree = mayHoldAnaphor(tokens) ? trees[sentence] : undefined;
    if (!tree) return [];
    return anaphorCandidates(tree, sentences.slice(Math.max(0, sentence - EARLIER_SENTENCES), sentence))
      .filter(({ ruling, features }) => ruling ?? isAnaphor(features))
      .map(({ span }) => ({ sentence, ...span }));
  });
}
