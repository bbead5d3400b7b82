import { skip } from "@referent/common";
import { type Backend, range } from "@referent/engine";
import { finish, type Steps } from "@referent/text";
import { findReferences, type Reference, type ScoredWording } from "@referent/views";
import { chunks } from "../batching.ts";
import { type CastExample, decode } from "../decoding.ts";
import {
  type Network,
  type Packing,
  PREDICTION_FORMAT_VERSION,
  type Task,
  type TrainingSet,
} from "../task.ts";
import { frequent, UNKNOWN } from "../vocabulary.ts";
import { refuseVectors } from "../word-vectors.ts";
import type { RewriterConfig } from "./config.ts";
import { type LinkedDocument, reachOf, referenceDescriber } from "./features.ts";
import { judgeOf } from "./labels.ts";
import { createJudge, type Lesson } from "./network.ts";
import { type RewriterPrediction, type RewriterScores, scoreRewriter } from "./predictions.ts";

export interface RewriterNetwork extends Network<CastExample, Lesson[], RewriterPrediction> {
  /** The mentions that could be spelt out, with a score for each wording. */
  references(backend: Backend, document: LinkedDocument): Steps<Reference<ScoredWording>[]>;
}

/** The cast can drift to the wrong person and stay sure, so the links must bear it out. Under this, a score falls in step. */
const LEAST_REACH = 0.85;
const REFERENCES_A_STEP = 100;

const documentOf = (example: CastExample): LinkedDocument => ({
  ...example.annotated,
  cast: decode(example, {}),
});

async function pack(
  examples: AsyncIterable<CastExample>,
  config: RewriterConfig,
  packing: Packing,
): Promise<TrainingSet<Lesson[]>> {
  refuseVectors(packing, "a rewriter", "Leave out --vectors.");
  const lessons: Lesson[] = [];
  const counts = new Map([[UNKNOWN, 0]]);
  for await (const example of examples) {
    const document = documentOf(example);
    const [describe, judge, before] = [
      finish(referenceDescriber(document)),
      judgeOf(example, document),
      lessons.length,
    ];
    for (const reference of finish(findReferences(document))) {
      for (const [i, features] of describe(reference).entries()) {
        const isRight = judge(reference.mention, reference.wordings[i]);
        if (isRight === undefined) continue;
        lessons.push({ features, isRight });
        for (const name of features.keys()) counts.set(name, (counts.get(name) ?? 0) + 1);
      }
    }
    if (lessons.length === before) skip(packing.skips, "no wording that the corpus can judge", example.id);
  }
  return {
    size: lessons.length,
    vocabularies: packing.vocabularies ?? {
      features: [UNKNOWN, ...frequent([...counts.keys()], [...counts.values()], config.minCount)],
    },
    epoch: (random) =>
      Array.from({ length: config.passes }).flatMap(() =>
        chunks(random.shuffle(range(0, lessons.length)), config.batchSize),
      ),
    tokens: (indices) => indices.length,
    batch: (indices) => Array.from(indices, (index) => lessons[index]),
  };
}

export const rewriterTask = {
  pack,
  build(store, config, { features }): RewriterNetwork {
    const { loss, chances } = createJudge(store, config, features);

    function* references(backend: Backend, document: LinkedDocument): Steps<Reference<ScoredWording>[]> {
      const found = yield* findReferences(document);
      const describe = yield* referenceDescriber(document);
      const scored: Reference<ScoredWording>[] = [];
      for (let first = 0; first < found.length; first += REFERENCES_A_STEP) {
        const batch = found.slice(first, first + REFERENCES_A_STEP);
        const described = batch.flatMap(describe);
        const [scores, reaches] = [chances(backend, described).values(), described.map(reachOf).values()];
        for (const { mention, entity, wordings } of batch) {
          // Only the caller, or a transcript's label, makes a pronoun's entity certain.
          const isTold =
            mention.score === 1 &&
            mention.kind !== "name" &&
            document.cast.entities[entity].kind !== "described";
          const withScores = wordings.map((wording) => {
            const [chance, reach] = [scores.next().value as number, reaches.next().value as number];
            const score = /^(he|she)$/.test(mention.kind)
              ? chance * Math.min(1, reach / LEAST_REACH)
              : chance;
            return { ...wording, score: isTold && wording.sort !== "description" ? 1 : score };
          });
          scored.push({ mention, entity, wordings: withScores });
        }
        yield;
      }
      return scored;
    }

    function predict(backend: Backend, example: CastExample): RewriterPrediction {
      const document = documentOf(example);
      const judge = judgeOf(example, document);
      const wordings = finish(references(backend, document)).flatMap(({ mention, wordings: own }) =>
        own.flatMap((wording) => {
          const [isRight, { words, score }] = [judge(mention, wording), wording];
          return isRight === undefined
            ? []
            : { start: document.tokens[mention.head].start, kind: mention.kind, words, score, isRight };
        }),
      );
      return { formatVersion: PREDICTION_FORMAT_VERSION, id: example.id, wordings };
    }

    return { loss, references, predict: (backend, examples) => examples.map((one) => predict(backend, one)) };
  },
  score: scoreRewriter,
  headline: ({ accuracy }) => accuracy,
} satisfies Task<RewriterConfig, CastExample, Lesson[], RewriterPrediction, RewriterScores>;
