import { TOKEN_LIMITS } from "@referent/corpus";
import type { z } from "zod";
import type { readerConfigSchema } from "./config.ts";

type Preset = z.input<typeof readerConfigSchema>;

const DATA = {
  lambada: { task: "reader", annotator: "rules-lambada@1", maxTokens: TOKEN_LIMITS.lambada },
  cbt: { task: "reader", annotator: "rules-cbt@1", maxTokens: TOKEN_LIMITS.cbt, skipStopWordAnswers: false },
} as const;

const features = { standard: true, entity: true, discourse: true, speaker: true };

/** Hoang, Wiseman and Rush's settings for AttSum-Feat. Each AttSum variant takes its twin's. */
const PUBLISHED = [
  // data, suffix, entity loss, dim, clip, dropout, β₁, learning rate, entity types, entity tokens
  ["lambada", "", "none", 300, 10, 0.4, 0.9, 0.0005],
  ["lambada", "-l1", "repeat", 100, 10, 0.2, 0.7, 0.001, 5, 100],
  ["lambada", "-l2", "order", 128, 1, 0.4, 0.7, 0.001, 2, 2],
  ["cbt", "", "none", 300, 10, 0.1, 0.7, 0.0005],
  ["cbt", "-l1", "repeat", 256, 10, 0.2, 0.9, 0.001, 3, 3],
  ["cbt", "-l2", "order", 256, 10, 0.5, 0.9, 0.001, 2, 2],
] as const;

const paper = PUBLISHED.flatMap((row): [string, Preset][] => {
  const [data, suffix, entityLoss, dim, clip, dropout, beta1, learningRate, entityTypes, entityTokens] = row;
  const tuned = { entityLoss, dim, clip, dropout, beta1, learningRate, entityTypes, entityTokens };
  const preset = { ...DATA[data], ...tuned, epochs: 5, moreWhileImproving: true };
  return [
    [`${data}/attsum${suffix}`, preset],
    [`${data}/attsum-feat${suffix}`, { ...preset, features }],
  ];
});

/** Both have one shape, so that either can start from the other's weights. */
const forCpu = {
  dim: 48,
  features: { ...features, proximity: true, dialogue: true, form: true },
  featureDim: 8,
  speakerDim: 8,
  nameVectors: true,
  rescoring: 48,
  minCount: 20,
  minDocuments: 8,
  maxWords: 40_000,
  learningRate: 0.003,
  decay: 0.7,
  epochs: 2,
  validationsPerEpoch: 4,
};

export const readerPresets: Record<string, Preset> = {
  "lambada/default": { ...DATA.lambada, ...forCpu, dropout: 0.1 },
  "cbt/default": { ...DATA.cbt, ...forCpu, dropout: 0.2, batchSize: 32 },
  "blanks/default": {
    ...DATA.cbt,
    ...forCpu,
    absence: true,
    dropout: 0.1,
    epochs: 1,
    validationsPerEpoch: 2,
  },
  ...Object.fromEntries(paper),
};
