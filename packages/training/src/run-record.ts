import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseJson, refuseNewerFormat, validate } from "@referent/common";
import { fileSource, readText } from "@referent/common/node";
import { type Config, parseConfig } from "@referent/models";
import { z } from "zod";

export const RUN_FORMAT_VERSION = 1;

export const RUN_FILES = {
  record: "run.json",
  metrics: "metrics.jsonl",
  checkpoint: "last.safetensors",
  best: "best",
};

const sourceSchema = z.object({ path: z.string(), sha256: z.string() });
const dataSchema = sourceSchema.extend({ examples: z.int() });

/** One line of metrics.jsonl. */
export const metricSchema = z.object({
  step: z.int(),
  /** Fractional: 1.5 is halfway through the second. */
  epoch: z.number(),
  examples: z.int(),
  seconds: z.number(),
  learningRate: z.number(),
  /** The mean since the line before. */
  loss: z.number(),
  /** The task's headline score, such as accuracy, where this step was validated. */
  validation: z.number().optional(),
});

export const bestSchema = z.object({ score: z.number(), step: z.int(), epoch: z.int() });

const runRecordSchema = z.object({
  formatVersion: z.literal(RUN_FORMAT_VERSION),
  /** `stopped` and `running` runs can be resumed. */
  status: z.enum(["running", "stopped", "finished"]),
  config: z.unknown(),
  seed: z.int(),
  backend: z.string(),
  /** "CPU" or a GPU's name, from a back end that may use either. */
  device: z.string().optional(),
  threads: z.int(),
  data: z.object({
    train: dataSchema,
    valid: dataSchema,
    vectors: sourceSchema.optional(),
    init: sourceSchema.optional(),
    encoder: sourceSchema.optional(),
  }),
  /** Frozen word vectors included. */
  parameters: z.int(),
  steps: z.int(),
  epochs: z.number(),
  examplesSeen: z.int(),
  /** In training steps, so without loading and validation. */
  seconds: z.number(),
  secondsPerEpoch: z.number(),
  tokensPerSecond: z.number(),
  /** The epoch counts from 1. */
  best: bestSchema.nullable(),
});

export type Metric = z.infer<typeof metricSchema>;
export type Fingerprinted = z.infer<typeof sourceSchema>;
export type RunRecord = z.infer<typeof runRecordSchema> & { config: Config };

export const RUN_DAMAGED = {
  code: "RUN_DAMAGED",
  remedy: "Restore the file, or train again into a new folder.",
};

export async function readRun(folder: string): Promise<RunRecord> {
  const file = join(folder, RUN_FILES.record);
  const value = parseJson(await readText({ ...fileSource(file), encoding: "utf-8" }), { file });
  refuseNewerFormat(value, RUN_FORMAT_VERSION, { file });
  const record = validate(runRecordSchema, value, { ...RUN_DAMAGED, file });
  return { ...record, config: parseConfig(record.config, { ...RUN_DAMAGED, file }) };
}

export async function readMetrics(folder: string): Promise<Metric[]> {
  const file = join(folder, RUN_FILES.metrics);
  if (!existsSync(file)) return [];
  // The last piece is empty, or a line that is still being written.
  const lines = (await readText({ ...fileSource(file), encoding: "utf-8" })).split("\n").slice(0, -1);
  return lines.map((text, i) => {
    const place = { file, line: i + 1 };
    return validate(metricSchema, parseJson(text, place), { ...RUN_DAMAGED, ...place });
  });
}
