import type { DocumentExample } from "@referent/corpus";
import { add, type Backend, scale } from "@referent/engine";
import { type Document, finish, readDocument, type Steps } from "@referent/text";
import type { Network, Task } from "../task.ts";
import type { CorefConfig } from "./config.ts";
import { findEntities } from "./entities.ts";
import { type LinkedMentions, type LinkOptions, linkMentions } from "./link.ts";
import { linkLosses } from "./link-loss.ts";
import { createCoref, readPassages } from "./network.ts";
import { type CorefPrediction, type CorefScores, scoreCoref, toCorefPrediction } from "./predictions.ts";
import { type Part, packDocuments } from "./training-set.ts";
import { wordLosses } from "./word-loss.ts";

export interface CorefNetwork extends Network<DocumentExample, Part[], CorefPrediction> {
  /** The mentions of a document of any length, and their likely antecedents. */
  link(backend: Backend, document: Document, options?: LinkOptions): Steps<LinkedMentions>;
}

export const corefTask = {
  pack: packDocuments,
  build(store, config, vocabularies, _vectors, pretrained): CorefNetwork {
    const coref = createCoref(store, config, vocabularies, pretrained);
    return {
      link: (backend, document, options) => linkMentions(backend, coref, document, options),
      loss(tape, parts, noise) {
        const reading = readPassages(tape, coref, parts, { noise });
        const losses = [...wordLosses(parts, reading), ...linkLosses(coref, parts, reading, noise)];
        // Not by the batch's own size, which would give each token of a short document more weight.
        return scale(losses.reduce(add), 1 / config.batchSize);
      },
      predict: (backend, examples) =>
        examples.map((example) => {
          const document = readDocument(example.text);
          const linked = finish(linkMentions(backend, coref, document));
          return toCorefPrediction(example, document, finish(findEntities(document, linked, config)));
        }),
    };
  },
  score: scoreCoref,
  headline: ({ withoutSingletons, gap }) => withoutSingletons?.conll ?? gap?.f1 ?? 0,
} satisfies Task<CorefConfig, DocumentExample, Part[], CorefPrediction, CorefScores>;
