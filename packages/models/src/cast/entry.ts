import { BOOK_METRIC, coref } from "../coref/entry.ts";
import type { CorefScores } from "../coref/predictions.ts";
import type { TaskEntry } from "../entry.ts";
import { type CastConfig, castConfigSchema, castPresets } from "./config.ts";
import { castTask } from "./task.ts";

/** Its answers are entities, so it is scored as coreference is, but first by whole books. */
export const cast = {
  name: "cast",
  schema: castConfigSchema,
  presets: castPresets,
  vocabularies: () => ["features"],
  examples: "document",
  peers: ["coref", "speakers"],
  conllu: coref.conllu,
  task: castTask,
  metrics: [BOOK_METRIC, coref.metrics[0]],
  describe: coref.describe,
} satisfies TaskEntry<CastConfig, CorefScores>;
