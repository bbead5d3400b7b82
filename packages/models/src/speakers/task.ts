import type { Backend } from "@referent/engine";
import { finish, type Steps } from "@referent/text";
import { addEncoder } from "../encoder/network.ts";
import type { Network, Task } from "../task.ts";
import { idsOf } from "../vocabulary.ts";
import { type Attributed, attribute, type Guidance } from "./attribute.ts";
import type { SpeakersConfig } from "./config.ts";
import { type SpeakersExample, withGoldQuotes } from "./gold.ts";
import { type LabelledGrid, speakersLoss } from "./loss.ts";
import { createGridReader } from "./network.ts";
import { judge, type SpeakersPrediction, type SpeakersScores, scoreSpeakers } from "./predictions.ts";
import type { TaggedDocument } from "./tagged-document.ts";
import { packSpeakers } from "./training-set.ts";

export interface SpeakersNetwork extends Network<SpeakersExample, LabelledGrid[], SpeakersPrediction> {
  attribute(backend: Backend, document: TaggedDocument, guidance?: Guidance): Steps<Attributed>;
}

export const speakersTask = {
  pack: packSpeakers,
  build(store, config, { features }, _vectors, pretrained): SpeakersNetwork {
    const encoder = pretrained && config.encoder && addEncoder(store, pretrained, config.encoder);
    const read = createGridReader(store, config, features.length, encoder);
    const attributor = { read, config, idOf: idsOf(features), encoder, pretrained };
    return {
      loss: (tape, batch, noise) => speakersLoss(tape, read, batch, config, noise),
      attribute: (backend, document, guidance) => attribute(backend, attributor, document, guidance),
      predict: (backend, examples) =>
        examples.map((example) => {
          const document = example.given ? withGoldQuotes(example) : example.annotated;
          const guidance = example.given ? { cast: example.characters, closed: true } : {};
          return judge(example, document, finish(attribute(backend, attributor, document, guidance)));
        }),
    };
  },
  score: scoreSpeakers,
  headline: ({ accuracy }) => accuracy,
} satisfies Task<SpeakersConfig, SpeakersExample, LabelledGrid[], SpeakersPrediction, SpeakersScores>;
