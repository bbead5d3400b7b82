import { createHash } from "node:crypto";
import { messageOf } from "@referent/common";
import type { Progress } from "referent/node";
import { z } from "zod";

export const JOB_FORMAT_VERSION = 1;

const evaluationSchema = z.object({
  split: z.string(),
  examples: z.string(),
  predictions: z.string(),
  scores: z.string(),
});

/** One model to train and evaluate. It is plain JSON with absolute paths, so any process can take it. */
export const jobSchema = z.object({
  formatVersion: z.literal(JOB_FORMAT_VERSION),
  /** For messages. */
  label: z.string(),
  folder: z.string(),
  config: z.record(z.string(), z.unknown()),
  seed: z.int(),
  train: z.string(),
  valid: z.string(),
  vectors: z.string().optional(),
  minutes: z.number().positive().optional(),
  evaluations: z.array(evaluationSchema),
  /** The score to have reached by each validation in turn. A run that falls short is pruned. */
  hurdles: z.array(z.number()).optional(),
});

export type Job = z.infer<typeof jobSchema>;
export type Evaluation = z.infer<typeof evaluationSchema>;

/** What a job made is in its folder. A `stopped` job was interrupted, and can resume. */
export type Outcome = { status: "finished" | "pruned" | "stopped" } | { status: "failed"; error: string };

export const failure = (error: unknown): Outcome => ({ status: "failed", error: messageOf(error) });

export interface Watcher {
  signal?: AbortSignal;
  onNotice?(message: string): void;
  onProgress?(progress: Progress): void;
  /** For work that is no training: how much of it is done, from 0 to 1. */
  onFraction?(fraction: number): void;
}

/** Somewhere to run jobs: processes on this machine, or workers behind a queue. */
export interface Runner<Work = Job> {
  /** How many jobs to hand over at a time. */
  slots: number;
  /** A fault of the job is an outcome. Only a fault of the runner is thrown. */
  run(job: Work, watcher: Watcher): Promise<Outcome>;
  close(): Promise<void>;
}

/** A file, with a key that changes whenever its content does. */
export interface DataFile {
  path: string;
  key: string;
}

/** A short hash of plain data. */
export function keyOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}
