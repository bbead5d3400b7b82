import { z } from "zod";
import { count, trainingConfigSchema } from "../training-config.ts";

const part = (description: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(true).describe(description);
const keep = z.number().positive().max(1);
const { epochs, learningRate, clip } = trainingConfigSchema.shape;

const CUE_KEYS = {
  keepCues: keep.default(0.5).describe("The share of the cues that an anaphor keeps in training."),
};

/** The defaults are the paper's. */
const LSTM_KEYS = {
  ctx: part("Feed the mean vector of the anaphor and one word either side to every token."),
  aa: part("Feed the vector of the anaphor's head to every token."),
  tag: part("Feed the constituent tag to every token."),
  cut: part("Append the tag again after the LSTM."),
  ffl1: part("A dense layer on each encoding."),
  ffl2: part("A dense layer on the joint encoding."),
  loss: z.enum(["margin", "softmax"]).default("margin"),
  wordDim: count.default(100),
  tagDim: count.default(50).describe("d_tag"),
  lstmUnits: count.default(100).describe("h_lstm"),
  ffl1Units: count.default(400).describe("h_ffl1"),
  ffl2Units: count.default(1024).describe("h_ffl2"),
  minCount: z.number().positive().default(3).describe("f_w: rarer words are unknown."),
  l2: z.number().nonnegative().default(1e-5).describe("r: the weight of ½Σw² in the loss."),
  keepInput: keep.default(1),
  keepLstm: keep.default(0.8),
  keepFfl1: keep.default(0.8),
  keepFfl2: keep.default(0.8),
  batching: z
    .enum(["equal", "free"])
    .default("equal")
    .describe("`equal`: the same numbers of positives and of negatives."),
};

type Optional<Keys extends Record<string, z.ZodDefault>> = {
  [Key in keyof Keys]: z.ZodOptional<ReturnType<Keys[Key]["unwrap"]>>;
};

/** Without defaults, so that a key which is left out keeps the value that the preset gave it. */
function optional<Keys extends Record<string, z.ZodDefault>>(keys: Keys): Optional<Keys> {
  const fields = Object.entries(keys).map(([key, field]) => [key, z.optional(field.unwrap())]);
  return Object.fromEntries(fields);
}

const scorerSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("cues"), ...optional(CUE_KEYS) }),
  z.strictObject({ kind: z.literal("lstm"), ...optional(LSTM_KEYS) }),
]);

const fieldsSchema = z.strictObject({
  task: z.literal("ranker"),
  scorer: scorerSchema
    .optional()
    .describe(
      "The network that scores candidates, with its own keys. It overrides `cues` and the keys beside it.",
    ),
  cues: z
    .boolean()
    .default(false)
    .describe("Score by weighted cues from the trees, in place of the LSTM, whose keys then have no effect."),
  ...CUE_KEYS,
  pool: z
    .boolean()
    .default(false)
    .describe("Let candidates within a word of each other pool their probability."),
  trim: z
    .boolean()
    .default(false)
    .describe("Also rank each clause without what hangs on its ends, though that is no constituent."),
  ...LSTM_KEYS,
  ...trainingConfigSchema.shape,
  epochs: epochs.unwrap().default(10),
  learningRate: learningRate.unwrap().default(1e-4),
  clip: clip.unwrap().default(1).describe("g: the largest norm of the gradient."),
});

export type RankerConfig = z.infer<typeof fieldsSchema>;

/**
 * A checked config has its scorer's keys at the top, with `cues` for the kind, as model folders store them.
 * With one place for each value, `--set cues=false` and `--set scorer.kind=lstm` both work on any config.
 */
function flattened({ scorer, ...config }: RankerConfig): RankerConfig {
  if (!scorer) return config;
  const { kind, ...keys } = scorer;
  const given = Object.entries(keys).filter(([, value]) => value !== undefined);
  return { ...config, ...Object.fromEntries(given), cues: kind === "cues" };
}

export const rankerConfigSchema = fieldsSchema.overwrite(flattened);

const cueConfigSchema = z.object(CUE_KEYS);
const lstmConfigSchema = z.object(LSTM_KEYS);

export type CueConfig = z.infer<typeof cueConfigSchema>;
export type LstmConfig = z.infer<typeof lstmConfigSchema>;
export type ScorerConfig = ({ kind: "cues" } & CueConfig) | ({ kind: "lstm" } & LstmConfig);

/** The scorer that a config chooses, with all of its keys and none of the other's. */
export function scorerOf(config: RankerConfig): ScorerConfig {
  const flat = flattened(config);
  return flat.cues
    ? { kind: "cues", ...cueConfigSchema.parse(flat) }
    : { kind: "lstm", ...lstmConfigSchema.parse(flat) };
}

/** The keys of the scorer that this ranker does not use. They have no effect on it. */
export const idleKeys = (config: RankerConfig): readonly string[] =>
  Object.keys(flattened(config).cues ? LSTM_KEYS : { ...CUE_KEYS, ...(config.encoder && LSTM_KEYS) });
