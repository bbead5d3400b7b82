import type { z } from "zod";
import type { rankerConfigSchema } from "./config.ts";

type Preset = z.input<typeof rankerConfigSchema>;

const ABLATIONS = {
  full: {},
  "no-ctx": { ctx: false },
  "no-aa": { aa: false },
  "no-tag-cut": { tag: false, cut: false },
  "no-tag-cut-pronominal": { tag: false, cut: false },
  "no-cut": { cut: false },
  "words-only": { ctx: false, aa: false, tag: false, cut: false },
  "no-ffl1": { ffl1: false },
  "no-ffl2": { ffl2: false },
};

const COLUMNS = [
  "lstmUnits",
  "ffl1Units",
  "ffl2Units",
  "tagDim",
  "clip",
  "minCount",
  "l2",
  "keepLstm",
  "keepInput",
  "keepFfl1",
  "keepFfl2",
] as const;

/** For a part that is switched off. */
const _ = undefined;

/** The tuned settings of Marasović, Born, Opitz and Frank. */
const PUBLISHED: [data: string, variant: keyof typeof ABLATIONS, ...values: (number | undefined)[]][] = [
  ["reason", "full", 95, 283, 1115, 49, 2.13, 9.4, 6.61e-5, 0.6, 1, 0.99, 0.71],
  ["reason", "no-ctx", 140, 375, 1193, 83, 7.44, 4.41, 2.87e-6, 0.62, 1, 0.8, 0.82],
  ["reason", "no-aa", 61, 621, 1485, 81, 8.27, 3.27, 3.44e-3, 0.56, 1, 0.94, 0.99],
  ["reason", "no-tag-cut", 39, 722, 1655, _, 43, 7.11, 2.91e-6, 0.89, 1, 0.99, 0.88],
  ["reason", "no-cut", 79, 359, 1454, 65, 3.22, 7.74, 9.66e-6, 0.7, 1, 0.76, 0.94],
  ["reason", "words-only", 38, 548, 1997, _, 82, 7.14, 6.07e-3, 0.52, 1, 0.98, 0.8],
  ["reason", "no-ffl1", 39, _, 956, 96, 7.82, 8.68, 1.64e-7, 0.78, 1, _, 0.59],
  ["reason", "no-ffl2", 71, 305, _, 94, 9.4, 5.42, 8.3e-3, 0.52, 1, 0.83, _],
  ["arrau", "full", 37, 684, 1081, 99, 7.4, 2.41, 2.38e-4, 0.58, 0.86, 0.7, 0.96],
  ["arrau", "no-ctx", 59, 520, 520, 71, 3.06, 3.59, 2.54e-4, 0.7, 0.83, 0.56, 0.89],
  ["arrau", "no-aa", 45, 782, 447, 31, 1.5, 6.2, 1.22e-4, 0.85, 0.9, 0.52, 0.87],
  ["arrau", "no-tag-cut", 36, 423, 417, _, 46, 3.64, 1.75e-5, 0.57, 0.86, 0.65, 0.63],
  ["arrau", "no-tag-cut-pronominal", 70, 221, 620, _, 98, 5.15, 1e-2, 0.9, 0.87, 0.84, 0.75],
  ["arrau", "no-cut", 121, 355, 1955, 49, 6.48, 4.51, 3.32e-3, 0.87, 0.9, 0.77, 0.84],
  ["arrau", "words-only", 44, 622, 633, _, 96, 4.29, 1.49e-5, 0.92, 0.9, 0.53, 0.63],
  ["arrau", "no-ffl1", 134, _, 1489, 36, 9.51, 2.44, 3.87e-3, 0.5, 0.97, _, 0.57],
  ["arrau", "no-ffl2", 41, 356, _, 44, 4.7, 5.94, 2.16e-5, 0.66, 0.94, 0.97, _],
];

const paper = PUBLISHED.map(([data, variant, ...values]): [string, Preset] => [
  `${data}/${variant}`,
  { task: "ranker", ...ABLATIONS[variant], ...Object.fromEntries(COLUMNS.map((key, i) => [key, values[i]])) },
]);

const BY_CUES = {
  task: "ranker",
  scorer: { kind: "cues" },
  pool: true,
  trim: true,
  batchSize: 16,
  learningRate: 0.01,
  decay: 0.7,
  clip: 100,
  epochs: 6,
} as const;

export const rankerPresets: Record<string, Preset> = {
  "anaphora/default": BY_CUES,
  "anaphora/base": {
    ...BY_CUES,
    encoder: { name: "FacebookAI/roberta-base", layers: 8, frozenLayers: 8, precision: "int8" },
    learningRates: { span: 0.0003, score: 0.001 },
  },
  "anaphora/lstm": {
    task: "ranker",
    scorer: { kind: "lstm", lstmUnits: 64, ffl1Units: 256, ffl2Units: 256, tagDim: 32, batching: "free" },
    batchSize: 32,
    learningRate: 0.001,
    decay: 0.7,
    clip: 10,
    epochs: 8,
  },
  "anaphora/paper": { task: "ranker" },
  ...Object.fromEntries(paper),
};
