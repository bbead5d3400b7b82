import type { Scorers } from "@referent/cast";
import { type Backend, scale } from "@referent/engine";
import { calibrated } from "../chances.ts";
import {
  type CorefPrediction,
  type CorefScores,
  scoreCoref,
  toCorefPrediction,
} from "../coref/predictions.ts";
import { type CastExample, decode } from "../decoding.ts";
import { pointerLoss } from "../pointer-loss.ts";
import type { Network, Task } from "../task.ts";
import { idsOf } from "../vocabulary.ts";
import type { CastConfig } from "./config.ts";
import { choiceEncoder } from "./features.ts";
import { describeName } from "./name-features.ts";
import { createChooser } from "./network.ts";
import { describeReference } from "./reference-features.ts";
import { type Lesson, packCast } from "./training-set.ts";

export interface CastNetwork extends Network<CastExample, Lesson[], CorefPrediction> {
  scorers(backend: Backend): Pick<Scorers, "names" | "references" | "calibrateReference">;
}

export const castTask = {
  pack: packCast,
  build(store, config, { features }): CastNetwork {
    const chooser = createChooser(store, config, features.length);
    const idOf = idsOf(features);
    const scorers: CastNetwork["scorers"] = (backend) => {
      const read = chooser.reader(backend);
      const [encodeName, encodeReference] = [choiceEncoder("name", idOf), choiceEncoder("reference", idOf)];
      return {
        names: (choice) => read(encodeName(describeName(choice))),
        references: (choice) => read(encodeReference(describeReference(choice))),
        calibrateReference(chance, sort) {
          const line = config.calibration[sort];
          return line ? calibrated(chance, line) : chance;
        },
      };
    };
    return {
      scorers,
      loss(tape, lessons, noise) {
        const right = lessons.map((lesson) => lesson.right);
        return scale(pointerLoss(chooser.score(tape, lessons, noise), right), 1 / lessons.length);
      },
      predict: (backend, examples) =>
        examples.map((example) => toCorefPrediction(example, decode(example, scorers(backend)).entities)),
    };
  },
  score: scoreCoref,
  headline: ({ book, withoutSingletons, gap }) =>
    book?.all.accuracy ?? withoutSingletons?.conll ?? gap?.f1 ?? 0,
} satisfies Task<CastConfig, CastExample, Lesson[], CorefPrediction, CorefScores>;
