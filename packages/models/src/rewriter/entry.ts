import { count, counted } from "@referent/common";
import type { TaskEntry } from "../entry.ts";
import { type RewriterConfig, rewriterConfigSchema, rewriterPresets } from "./config.ts";
import type { RewriterScores } from "./predictions.ts";
import { rewriterTask } from "./task.ts";

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Gives the chance that some words name what a mention refers to. */
export const rewriter = {
  name: "rewriter",
  schema: rewriterConfigSchema,
  presets: rewriterPresets,
  vocabularies: () => ["features"],
  examples: "document",
  peers: ["coref", "cast", "speakers"],
  task: rewriterTask,
  metrics: [{ name: "accuracy", key: "accuracy" }],
  describe: ({ examples, wordings, accuracy, thresholds }) => [
    `Accuracy ${percent(accuracy)} on ${counted(wordings, "wording")} in ${counted(examples, "document")}`,
    [
      ["Threshold", "Pronouns' wordings kept", "Right"],
      ...thresholds.map(({ threshold, kept, precision }) => [
        String(threshold),
        count(kept),
        percent(precision),
      ]),
    ],
  ],
} satisfies TaskEntry<RewriterConfig, RewriterScores>;
