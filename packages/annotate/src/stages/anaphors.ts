import { EARLIER_SENTENCES, WINDOW_SENTENCES } from "@referent/corpus";
import { anaphorCandidates, mayHoldAnaphor } from "@referent/models";
import { inPieces, pennTokensOf, type Span, type Tree } from "@referent/text";
import { type FoundAnaphor, rankAntecedents, windowOf } from "./antecedents.ts";
import { inBatches } from "./in-batches.ts";
import type { Layers } from "./layers.ts";
import { headOf, tokensAt } from "./named-anaphor.ts";
import type { LoadedModel, Stage } from "./stage.ts";
import { PARSER_BATCH } from "./trees.ts";

export interface AnaphorOptions {
  /** Resolve just these characters of the text, in place of the anaphors that would be found. */
  anaphor?: Span;
  /** The lowest score of an antecedent that is kept. */
  threshold: number;
  /** The most antecedents for each anaphor. */
  limit: number;
}

/** Every phrase of the window is read whole, so a longer sentence counts as several to bound time and memory. */
const LONGEST_SENTENCE = 200;

/**
 * Finds abstract anaphors and ranks their antecedents. It does not ask for the `trees` layer, since only the
 * sentences near a "this", "that" or "it" need a tree, and a whole book's trees would fill memory.
 */
export function anaphorsByRanker({ anaphor, threshold, limit }: AnaphorOptions): Stage<"anaphors", never> {
  return {
    adds: "anaphors",
    needs: [],
    async run(document, { load, pause }) {
      const sentences = document.sentences.flatMap((one) => inPieces(document, one, LONGEST_SENTENCE));
      const named = anaphor && tokensAt({ ...document, sentences }, anaphor);
      const [ranker, parser] = await Promise.all([load("ranker"), load("parser")]);
      const trees: Tree[] = [];
      const spell = (sentence: number): string[] => pennTokensOf(document, sentences[sentence]);
      const inDocument = (sentence: number, { start, end }: Span): Span => ({
        start: sentences[sentence].start + start,
        end: sentences[sentence].start + end,
      });

      async function parse(wanted: number[]): Promise<void> {
        const missing = [...new Set(wanted)].filter((i) => trees[i] === undefined);
        const parsed = parser.network.parse(parser.backend, missing.map(spell));
        for (const [k, tree] of parsed.entries()) trees[missing[k]] = tree;
        await pause();
      }

      function anaphorsIn(sentence: number, { backend, network }: LoadedModel<"detector">): FoundAnaphor[] {
        const first = Math.max(0, sentence - EARLIER_SENTENCES);
        const earlier = Array.from({ length: sentence - first }, (_, i) => spell(first + i));
        const found = network.detect(backend, anaphorCandidates(trees[sentence], earlier));
        return found.map((span) => ({ ...span, sentence }));
      }

      async function resolve(found: FoundAnaphor[]): Promise<Layers["anaphors"]> {
        await parse(found.flatMap(windowOf));
        const resolved: Layers["anaphors"] = [];
        for (const one of found) {
          const antecedents = rankAntecedents(ranker, one, spell(one.sentence), (i) => trees[i])
            .filter(({ score }, rank) => score >= threshold && rank < limit)
            .map((ranked) => ({ ...inDocument(ranked.sentence, ranked), score: Math.min(ranked.score, 1) }));
          resolved.push({ ...inDocument(one.sentence, one), antecedents });
          await pause();
        }
        return resolved;
      }

      if (named) {
        await parse([named.sentence]);
        return resolve([{ ...named, head: headOf(trees[named.sentence], named) }]);
      }
      const detector = await load("detector");
      let forgotten = 0;
      return inBatches(sentences, PARSER_BATCH, pause, async (batch, first) => {
        // No later window reaches these trees.
        for (; forgotten < first - WINDOW_SENTENCES; forgotten++) delete trees[forgotten];
        const suspects = batch.map((_, i) => first + i).filter((i) => mayHoldAnaphor(spell(i)));
        await parse(suspects);
        return resolve(suspects.flatMap((sentence) => anaphorsIn(sentence, detector)));
      });
    },
  };
}
