import type { Sentence, SentenceExample } from "@referent/corpus";
import type { Backend } from "@referent/engine";
import type { Tree } from "@referent/text";
import { packSentences, vocabularyOf } from "../sentence/training-set.ts";
import type { Network, Task } from "../task.ts";
import { toChains } from "./chains.ts";
import type { ParserConfig } from "./config.ts";
import { parserLoss } from "./loss.ts";
import { createParser } from "./network.ts";
import { parseSentences } from "./parse.ts";
import { type ParserPrediction, type ParserScores, scoreParser, toParserPrediction } from "./predictions.ts";

export interface ParserNetwork extends Network<SentenceExample, Sentence[], ParserPrediction> {
  /** Any number of sentences, of any length. A tree keeps its tokens as they were given. */
  parse(backend: Backend, sentences: string[][]): Tree[];
}

const labelsOf = ({ brackets = [] }: Sentence): string[] => toChains(brackets).map(({ label }) => label);

export const parserTask = {
  pack: (examples, config, packing) =>
    packSentences(examples, config, packing, {
      lacks: ({ pos, brackets }) => (pos && brackets ? undefined : "no tree"),
      vocabularies: (sentences) => ({ labels: vocabularyOf(sentences, labelsOf, config.minTagCount) }),
    }),
  build(store, config, vocabularies, vectors, encoder): ParserNetwork {
    const parser = createParser(store, config, vocabularies, vectors, encoder);
    const parse: ParserNetwork["parse"] = (backend, sentences) => parseSentences(backend, parser, sentences);
    return {
      parse,
      loss: (tape, batch, noise) => parserLoss(tape, parser, batch, noise),
      predict(backend, examples) {
        const sentences = examples.map(({ tokens }) => tokens);
        return parse(backend, sentences).map((tree, i) => toParserPrediction(examples[i], tree));
      },
    };
  },
  score: scoreParser,
  headline: ({ f1 }) => f1,
} satisfies Task<ParserConfig, SentenceExample, Sentence[], ParserPrediction, ParserScores>;
