import { count, counted, percent } from "@referent/common";
import type { Description, TaskEntry } from "../entry.ts";
import { type ReaderConfig, readerConfigSchema } from "./config.ts";
import type { ReaderScores } from "./predictions.ts";
import { readerPresets } from "./presets.ts";
import { reliabilityTable } from "./reliability.ts";
import { ANSWER_KINDS, readerStudy } from "./study.ts";
import { readerTask } from "./task.ts";

function describe({ examples, accuracy, byAnswerKind, editions, reliability }: ReaderScores): Description {
  const edition = editions.length > 0 ? ` (${editions.join(", ")})` : "";
  return [
    `Accuracy ${percent(accuracy)} on ${counted(examples, "example")}${edition}`,
    [
      ["Answer", "Examples", "Accuracy"],
      ...Object.entries(byAnswerKind).map(([kind, some]) => [
        ANSWER_KINDS[kind].toLowerCase(),
        count(some.examples),
        percent(some.accuracy),
      ]),
    ],
    ...(reliability
      ? [
          "",
          reliabilityTable("In the text", reliability.inText),
          "",
          reliabilityTable("Score", reliability.score),
        ]
      : []),
  ];
}

export const reader = {
  name: "reader",
  schema: readerConfigSchema,
  presets: readerPresets,
  vocabularies: () => ["words", "pos", "entities"],
  examples: "cloze",
  annotator: (config) => config.annotator,
  task: readerTask,
  metrics: [{ name: "accuracy", key: "accuracy" }],
  describe,
  study: readerStudy,
  report: {
    rightOrWrong: true,
    breakdowns: [
      {
        by: "kind of answer",
        key: "byAnswerKind",
        labels: ANSWER_KINDS,
        note: "A reader points at a word of the passage, so it cannot give an answer that is not there.",
      },
    ],
    settings: [
      { label: "Width", of: (config) => config.dim },
      { label: "Dropout", of: (config) => config.dropout },
      { label: "Learning rate", of: (config) => config.learningRate },
      { label: "Clip", of: (config) => config.clip },
    ],
    lossNote: ({ entityLoss }) =>
      entityLoss === "none"
        ? undefined
        : "An entity loss is part of the training loss, so models with one lie higher.",
    passageNote:
      "The stronger a word's shading, the more attention it got. Raised figures are percentages of it.",
  },
} satisfies TaskEntry<ReaderConfig, ReaderScores>;
