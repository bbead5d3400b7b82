import { z } from "zod";
import { searchSpaceSchema, valueSchema } from "./space.ts";

export const STUDY_FILE = "study.json";
export const STUDY_FORMAT_VERSION = 1;

const trialSchema = z.object({
  /** From 1. */
  number: z.int().positive(),
  parameters: z.record(z.string(), valueSchema),
  status: z.enum(["finished", "pruned", "failed", "running"]),
  /** The best validation score. A pruned trial has the best that it reached. */
  score: z.number().nullable(),
  /** The run folder, relative to study.json. */
  folder: z.string(),
  error: z.string().optional(),
  /** Every validation score, in order. */
  curve: z.array(z.number()).default([]),
});

/** A search's study.json. */
export const studySchema = z.object({
  formatVersion: z.literal(STUDY_FORMAT_VERSION),
  name: z.string(),
  sampler: z.enum(["random", "tpe"]),
  space: searchSpaceSchema,
  /** Hashes of what must stay the same for the trials to be comparable, by name. */
  basis: z.record(z.string(), z.string()).default({}),
  trials: z.array(trialSchema),
});

export type Trial = z.infer<typeof trialSchema>;
export type Study = z.infer<typeof studySchema>;
