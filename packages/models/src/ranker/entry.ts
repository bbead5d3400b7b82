import type { TaskEntry } from "../entry.ts";
import type { Metric } from "../metrics.ts";
import { idleKeys, type RankerConfig, rankerConfigSchema } from "./config.ts";
import { describeRanker, rankerReporting } from "./display.ts";
import { CUTOFFS, collapseOf, type RankerScores } from "./predictions.ts";
import { rankerPresets } from "./presets.ts";
import { rankerStudy } from "./study.ts";
import { rankerTask } from "./task.ts";

const successAt = (n: number): Metric => ({
  name: `success@${n}`,
  short: `s@${n}`,
  key: `successAt.${n}`,
  baselines: {
    "TAG baseline": `baselines.tag.${n}`,
    ...(n === 1 && { "PS baseline": "baselines.previousSentence" }),
    "Upper bound": "hasPositive",
  },
});

export const ranker = {
  name: "ranker",
  schema: rankerConfigSchema,
  presets: rankerPresets,
  vocabularies: () => ["words", "tags"],
  examples: "anaphora",
  task: rankerTask,
  metrics: CUTOFFS.map(successAt),
  describe: describeRanker,
  study: rankerStudy,
  collapse: collapseOf,
  idle: (config) => ({
    keys: idleKeys(config),
    decidedBy: ["cues", "scorer", "scorer.kind"],
    model: `a ranker ${config.cues ? "with" : "without"} cues`,
  }),
  report: rankerReporting,
} satisfies TaskEntry<RankerConfig, RankerScores>;
