import type { Scorers } from "@referent/cast";
import type { Backend } from "@referent/engine";
import { calibrated } from "../chances.ts";
import { type CastExample, decode } from "../decoding.ts";
import { addEncoder } from "../encoder/network.ts";
import type { Network, Task } from "../task.ts";
import { idsOf } from "../vocabulary.ts";
import type { SpeakersConfig } from "./config.ts";
import { withGoldQuotes } from "./gold.ts";
import { type LabelledGrid, speakersLoss } from "./loss.ts";
import { createGridReader } from "./network.ts";
import { judge, type SpeakersPrediction, type SpeakersScores, scoreSpeakers } from "./predictions.ts";
import { lineScorer } from "./score-lines.ts";
import { packSpeakers } from "./training-set.ts";

export interface SpeakersNetwork extends Network<CastExample, LabelledGrid[], SpeakersPrediction> {
  scorers(backend: Backend): Pick<Scorers, "lines" | "calibrateSpeaker">;
}

export const speakersTask = {
  pack: packSpeakers,
  build(store, config, { features }, _vectors, pretrained): SpeakersNetwork {
    const encoder = pretrained && config.encoder && addEncoder(store, pretrained, config.encoder);
    const read = createGridReader(store, config, features.length, encoder);
    const attributor = { read, config, idOf: idsOf(features), encoder, pretrained };
    const scorers: SpeakersNetwork["scorers"] = (backend) => ({
      lines: (scene) => lineScorer(backend, attributor, scene),
      calibrateSpeaker: (chance) => calibrated(chance, config.calibration),
    });
    return {
      scorers,
      loss: (tape, batch, noise) => speakersLoss(tape, read, batch, config, noise),
      predict: (backend, examples) =>
        examples.map((raw) => {
          const example = raw.given ? withGoldQuotes(raw) : raw;
          const guidance = raw.given ? { cast: raw.characters, closed: true } : {};
          return judge(example, decode(example, scorers(backend), guidance));
        }),
    };
  },
  score: scoreSpeakers,
  headline: ({ accuracy }) => accuracy,
} satisfies Task<SpeakersConfig, CastExample, LabelledGrid[], SpeakersPrediction, SpeakersScores>;
