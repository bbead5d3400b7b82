import { z } from "zod";

export const RESULTS_FILE = "experiment.json";
export const RESULTS_FORMAT_VERSION = 1;

export const DATA_SETS = ["lambada", "cbt", "shell-nouns", "anaphora"] as const;

/** What `evaluate` returns: the number of examples, and the task's own figures. */
export const scoresSchema = z.looseObject({
  examples: z.int(),
  accuracy: z.number().optional(),
  successAt: z.record(z.string(), z.number()).optional(),
});

const evaluationSchema = z.object({
  examples: z.string(),
  predictions: z.string(),
  scores: scoresSchema,
});

const runResultSchema = z.object({
  variant: z.string(),
  preset: z.string().optional(),
  seed: z.int(),
  fold: z.string().optional(),
  status: z.enum(["finished", "failed"]),
  error: z.string().optional(),
  folder: z.string(),
  /** By split, such as `valid` and `test`. */
  evaluations: z.record(z.string(), evaluationSchema),
});

/** The scores of all folds' predictions together, and a 95% interval of the headline score by resampling documents. */
export const pooledScoresSchema = z.object({
  scores: scoresSchema,
  interval: z.tuple([z.number(), z.number()]),
});

const pooledResultSchema = z.object({
  variant: z.string(),
  seed: z.int(),
  split: z.string(),
  ...evaluationSchema.shape,
  ...pooledScoresSchema.shape,
});

/** An experiment's experiment.json. Paths are relative to it, or absolute. */
export const resultsSchema = z.object({
  formatVersion: z.literal(RESULTS_FORMAT_VERSION),
  name: z.string(),
  /** The papers' experiment that this is, whose published figures it can stand beside. */
  data: z.enum(DATA_SETS).optional(),
  scale: z.string().optional(),
  /** The data is the built-in, model-written sample. */
  sample: z.literal(true).optional(),
  /** What a reader of the figures should know, such as which corpus stood in for a licensed one. */
  notes: z.array(z.string()).optional(),
  runs: z.array(runResultSchema),
  /** Only in a cross-validation, and only for the variants and seeds whose folds all finished. */
  pooled: z.array(pooledResultSchema).optional(),
});

export type RunResult = z.infer<typeof runResultSchema>;
export type PooledResult = z.infer<typeof pooledResultSchema>;
export type Results = z.infer<typeof resultsSchema>;
