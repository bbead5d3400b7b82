import { z } from "zod";
import { calibrationSchema } from "../chances.ts";
import { encoderConfigSchema } from "../sentence/config.ts";
import { count, rate, trainingConfigSchema } from "../training-config.ts";

const { wordDim, affixBuckets, affixDim, shapeDim, layers } = encoderConfigSchema.shape;

/** The parser's encoder. The defaults are the sizes of the pretrained one, from which `--init parser` starts. */
const sentenceEncoderSchema = z.strictObject({
  frozen: z.boolean().default(true).describe("Keep the weights that `--init` gives it."),
  wordDim,
  affixBuckets,
  affixDim,
  shapeDim,
  layers,
  lstmUnits: count.default(160).describe("In each direction."),
});

export const corefConfigSchema = z.strictObject({
  task: z.literal("coref"),
  sentenceEncoder: sentenceEncoderSchema
    .prefault({})
    .describe("Reads the words, unless there is an `encoder`."),
  windowTokens: count.max(2000).default(256).describe("The most tokens that are encoded together."),
  minCount: count.default(4).describe("Rarer words get no vector of this model's own."),
  lexiconDim: count.default(48).describe("The width of those vectors."),
  spacing: z.boolean().default(false).describe("Also read whether a space stands before each token."),
  contextUnits: count.default(128).describe("In each direction of the LSTM that reads a whole window."),
  spanUnits: count.default(96).describe("The hidden layer that finds a mention's ends."),
  mentionDim: count.default(192),
  roughDim: count.default(64),
  pairUnits: count.default(128).describe("The hidden layers that score a pair of mentions."),
  antecedents: count.default(24).describe("How many of a mention's rough best get a full score in training."),
  recentMentions: count.default(150).describe("A long text's memory holds this many of the latest mentions."),
  rememberedWords: count
    .default(300)
    .describe("It also holds the last mention with each of this many heads."),
  calibration: calibrationSchema.describe(
    "For each mention's score. It changes no entity, and training ignores it.",
  ),
  linkWeight: z
    .number()
    .min(0)
    .default(0)
    .describe(
      "The say that its links have beside the `cast` and `speakers` models. Raise it for a model that is better than `coref`.",
    ),
  clauseOdds: z
    .strictObject({
      shift: z.number().default(-1.7),
      slope: z.number().default(0.38),
      detected: z.number().default(2),
      bareThis: z.number().default(0.7),
      detectorOdds: z.number().default(0),
      toPronoun: z.number().default(0),
      toNoun: z.number().default(0),
    })
    .prefault({})
    .describe("How `resolve` weighs this model's links against its detector. Training ignores it."),
  clauseShare: rate
    .default(0)
    .describe("The weight that `resolve` gives this model's own clauses, beside the ranker's."),
  dropout: rate.default(0.25),
  partTokens: count.default(1400).describe("Longer training documents are cut into parts."),
  drawn: z
    .strictObject({ books: count.optional(), guesses: count.optional() })
    .default({})
    .describe(
      "How many batches each epoch draws afresh from examples with `references`, and with `guesses`. By default it takes all.",
    ),
  stateWeight: z
    .number()
    .min(0)
    .default(3)
    .describe("Of the loss for reading a word as the teacher does, in examples with `guesses`."),
  ...trainingConfigSchema.shape,
  batchSize: count.default(1000).describe("Short documents are batched up to about this many tokens."),
});

export type CorefConfig = z.infer<typeof corefConfigSchema>;

const SMALL = {
  task: "coref",
  spacing: true,
  decay: 0.7,
  clip: 5,
  calibration: { slope: 0.57, shift: -0.16 },
  clauseOdds: {
    shift: 0.68,
    slope: 0.64,
    detected: 0.01,
    bareThis: -0.36,
    detectorOdds: 0.46,
    toPronoun: -0.61,
    toNoun: -0.21,
  },
  clauseShare: 0.1,
} as const;

const BASE = {
  task: "coref",
  encoder: {
    name: "FacebookAI/roberta-base",
    layers: 10,
    frozenLayers: 8,
    adapterRank: 16,
    precision: "int8",
    window: 384,
    overlap: 32,
  },
  dropout: 0.15,
  learningRate: 0.001,
  learningRates: { encoder: 0.0006 },
  warmup: 0.03,
  decay: 0.7,
  clip: 5,
  epochs: 2,
  calibration: { slope: 0.57, shift: -0.18 },
  clauseOdds: {
    shift: 0.47,
    slope: 0.61,
    detected: 0.22,
    bareThis: -0.13,
    detectorOdds: 0.4,
    toPronoun: -0.93,
    toNoun: -0.64,
  },
  clauseShare: 0.3,
  linkWeight: 1,
} as const;

export const corefPresets: Record<string, z.input<typeof corefConfigSchema>> = {
  "coref/default": { ...SMALL, learningRate: 0.0015, epochs: 8 },
  // It learns from `mine passages`, and starts from `--init parser`.
  "coref/pupil": {
    ...SMALL,
    sentenceEncoder: { frozen: false },
    dropout: 0.05,
    learningRate: 0.002,
    warmup: 0.02,
    epochs: 4,
  },
  // It starts from a pupil, and learns from a corpus beside some of the pupil's passages.
  "coref/finish": {
    ...SMALL,
    dropout: 0.15,
    partTokens: 2400,
    drawn: { guesses: 200 },
    learningRate: 0.0005,
    warmup: 0.03,
    decay: 0.9,
    epochs: 3,
  },
  "coref/base": BASE,
  // It has more layers to train, and learns from whole books too. `coref-base` is one.
  "coref/teacher": {
    ...BASE,
    encoder: { ...BASE.encoder, frozenLayers: 6, window: 512 },
    spacing: true,
    minCount: 20,
    partTokens: 2400,
    drawn: { books: 200 },
    clauseOdds: {
      shift: 0.13,
      slope: 0.5,
      detected: 0,
      bareThis: -0.18,
      detectorOdds: 0.43,
      toPronoun: -0.94,
      toNoun: -0.61,
    },
    clauseShare: 0.4,
    linkWeight: 3,
  },
};
