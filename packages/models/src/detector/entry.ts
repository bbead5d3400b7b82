import { count, counted } from "@referent/common";
import type { TaskEntry } from "../entry.ts";
import { describeFScore } from "../sentence/agreement.ts";
import { type DetectorConfig, detectorConfigSchema, detectorPresets } from "./config.ts";
import { type DetectorScores, detectorTask } from "./task.ts";

export const detector = {
  name: "detector",
  schema: detectorConfigSchema,
  presets: detectorPresets,
  vocabularies: () => ["features"],
  examples: "sentence",
  task: detectorTask,
  metrics: [
    { name: "anaphor F1", key: "f1" },
    { name: "precision", key: "precision" },
    { name: "recall", key: "recall" },
  ],
  describe: ({ examples, found, expected, matched, ...shares }) => [
    `Anaphor ${describeFScore(shares)} on ${counted(examples, "sentence")}`,
    `${count(matched)} right of ${count(found)} found, and the data marks ${count(expected)}`,
  ],
} satisfies TaskEntry<DetectorConfig, DetectorScores>;
