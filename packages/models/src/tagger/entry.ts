import { counted, percent } from "@referent/common";
import type { TaskEntry } from "../entry.ts";
import { describeFScore } from "../sentence/agreement.ts";
import { type TaggerConfig, taggerConfigSchema, taggerPresets } from "./config.ts";
import type { TaggerScores } from "./predictions.ts";
import { taggerTask } from "./task.ts";

export const tagger = {
  name: "tagger",
  schema: taggerConfigSchema,
  presets: taggerPresets,
  vocabularies: () => ["words", "pos"],
  examples: "sentence",
  task: taggerTask,
  metrics: [
    { name: "tag accuracy", key: "tagAccuracy" },
    { name: "PERSON F1", key: "person.f1" },
  ],
  describe: ({ examples, tokens, tagAccuracy, person }) => [
    counted(examples, "sentence"),
    ...(tagAccuracy === null ? [] : [`Tag accuracy ${percent(tagAccuracy)} on ${counted(tokens, "token")}`]),
    ...(person === null ? [] : [`PERSON ${describeFScore(person)}`]),
  ],
} satisfies TaskEntry<TaggerConfig, TaggerScores>;
