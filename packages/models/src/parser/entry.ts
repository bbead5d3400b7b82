import { count, counted, percent } from "@referent/common";
import type { TaskEntry } from "../entry.ts";
import { describeFScore } from "../sentence/agreement.ts";
import { type ParserConfig, parserConfigSchema, parserPresets } from "./config.ts";
import type { ParserScores } from "./predictions.ts";
import { parserTask } from "./task.ts";

export const parser = {
  name: "parser",
  schema: parserConfigSchema,
  presets: parserPresets,
  vocabularies: () => ["words", "pos", "labels"],
  examples: "sentence",
  task: parserTask,
  metrics: [
    { name: "bracket F1", key: "f1" },
    { name: "exact match", key: "exactMatch" },
    { name: "tag accuracy", key: "tagAccuracy" },
  ],
  describe: ({ examples, withoutTree, exactMatch, tagAccuracy, ...brackets }) => [
    `Labelled bracket ${describeFScore(brackets)} on ${counted(examples - withoutTree, "sentence")}`,
    `Exact match ${percent(exactMatch)}, tag accuracy ${percent(tagAccuracy)}`,
    ...(withoutTree > 0 ? [`Not scored: ${count(withoutTree)} (no tree)`] : []),
  ],
} satisfies TaskEntry<ParserConfig, ParserScores>;
