import { count, counted, percent } from "@referent/common";
import type { Description, TaskEntry } from "../entry.ts";
import { type SpeakersConfig, speakersConfigSchema, speakersPresets } from "./config.ts";
import type { SpeakersScores } from "./predictions.ts";
import { speakersPooling, speakersStudy } from "./study.ts";
import { speakersTask } from "./task.ts";

function describe(scores: SpeakersScores): Description {
  const { accuracy, quotations, examples, b3, addresseeF1 } = scores;
  const types = Object.entries(scores.byType).map(([type, tally]) => [
    type,
    count(tally.quotations),
    percent(tally.accuracy),
  ]);
  const bands = scores.reliability
    .filter((band) => band.quotations > 0)
    .map((band) => [
      `from ${band.from}`,
      count(band.quotations),
      percent(band.meanScore),
      percent(band.accuracy),
    ]);
  return [
    `Accuracy ${percent(accuracy)} on ${counted(quotations, "quotation")} in ${counted(examples, "document")}`,
    `B³ ${percent(b3)}${addresseeF1 > 0 ? `, and F1 of addressees ${percent(addresseeF1)}` : ""}`,
    ...(types.length > 0 ? [[["Type", "Quotations", "Accuracy"], ...types]] : []),
    [["Score", "Quotations", "Mean score", "Accuracy"], ...bands],
  ];
}

export const speakers = {
  name: "speakers",
  schema: speakersConfigSchema,
  presets: speakersPresets,
  vocabularies: () => ["features"],
  examples: "document",
  peers: ["coref", "cast"],
  task: speakersTask,
  metrics: [
    { name: "accuracy", key: "accuracy" },
    { name: "explicit", key: "byType.explicit.accuracy" },
    { name: "anaphoric", key: "byType.anaphoric.accuracy" },
    { name: "implicit", key: "byType.implicit.accuracy" },
    { name: "B³", key: "b3" },
  ],
  describe,
  pooling: speakersPooling,
  study: speakersStudy,
} satisfies TaskEntry<SpeakersConfig, SpeakersScores>;
