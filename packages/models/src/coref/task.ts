import type { Linked, Scorers } from "@referent/cast";
import type { Guesses } from "@referent/corpus";
import { add, type Backend, scale, type Value } from "@referent/engine";
import { type Document, finish, type Steps } from "@referent/text";
import { calibrated } from "../chances.ts";
import { type CastExample, decode } from "../decoding.ts";
import type { Network, Task } from "../task.ts";
import type { CorefConfig } from "./config.ts";
import { guessLosses } from "./guess-loss.ts";
import { guess } from "./guesses.ts";
import { type LinkOptions, linkDocument, linkSection, type Section } from "./link.ts";
import { linkLosses } from "./link-loss.ts";
import { createCoref, readPassages } from "./network.ts";
import { type CorefPrediction, type CorefScores, scoreCoref, toCorefPrediction } from "./predictions.ts";
import { type Part, packDocuments } from "./training-set.ts";
import { wordLosses } from "./word-loss.ts";

export interface CorefNetwork extends Network<CastExample, Part[], CorefPrediction> {
  /** The mentions of one section of a document, and their likely antecedents. */
  link(backend: Backend, document: Document, section: Section, options?: LinkOptions): Steps<Linked>;
  /** Those of a whole document, and how it reads each word, for another model to learn from. */
  guess(backend: Backend, document: Document): Steps<Guesses>;
  scorers(): Pick<Scorers, "calibrateLink" | "linkWeight">;
}

export type Linking = Pick<CorefConfig, "linkWeight" | "calibration">;

/** All that the decoder needs of a coreference model, beside its links. */
export const linkScorers = ({
  linkWeight,
  calibration,
}: Linking): Pick<Scorers, "calibrateLink" | "linkWeight"> => ({
  linkWeight,
  calibrateLink: (chance) => calibrated(chance, calibration),
});

export const corefTask = {
  pack: packDocuments,
  build(store, config, vocabularies, _vectors, pretrained): CorefNetwork {
    const coref = createCoref(store, config, vocabularies, pretrained);
    const scorers = () => linkScorers(config);
    return {
      scorers,
      link: (backend, document, section, options) => linkSection(backend, coref, document, section, options),
      guess: (backend, document) => guess(backend, coref, document),
      loss(tape, parts, noise) {
        const [marked, taught] = [
          parts.filter((part) => "labels" in part),
          parts.filter((part) => "taught" in part),
        ];
        const losses: Value[] = [];
        if (marked.length > 0) {
          const reading = readPassages(tape, coref, marked, { noise });
          losses.push(...wordLosses(marked, reading), ...linkLosses(coref, marked, reading, noise));
        }
        if (taught.length > 0)
          losses.push(...guessLosses(coref, taught, readPassages(tape, coref, taught, { noise }), noise));
        // Not by the batch's own size, which would give each token of a short document more weight.
        return scale(losses.reduce(add), 1 / config.batchSize);
      },
      predict: (backend, examples) =>
        examples.map((example) => {
          const links = finish(linkDocument(backend, coref, example.annotated));
          const { entities } = decode({ ...example, annotated: { ...example.annotated, links } }, scorers());
          return toCorefPrediction(example, entities);
        }),
    };
  },
  score: scoreCoref,
  headline: ({ withoutSingletons, gap, book }) =>
    withoutSingletons?.conll ?? gap?.f1 ?? book?.all.accuracy ?? 0,
} satisfies Task<CorefConfig, CastExample, Part[], CorefPrediction, CorefScores>;
