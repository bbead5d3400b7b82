import { distinct } from "@referent/common";
import { refuseExisting, writeJsonLines } from "@referent/common/node";
import {
  buildModel,
  type Config,
  type Description,
  entryOf,
  type ScoresOf,
  type TaskName,
} from "@referent/models";
import { predictAll } from "@referent/training";
import { z } from "zod";
import { type BackendOptions, withBackend } from "../node/backends.ts";
import { withEncoder } from "../node/open-encoder.ts";
import { readModel } from "../node/read-model.ts";
import { checkOptions } from "./check-options.ts";
import { readExamples } from "./examples.ts";
import { type Documents, describeShared, noting, readTrainingDocuments } from "./training-documents.ts";
import { type ConlluOptions, checkConllu, writeConllu } from "./write-conllu.ts";

export interface EvaluateOptions extends BackendOptions, ConlluOptions {
  /** A run folder, a model folder or a pretrained name. */
  model: string;
  examples: string;
  /** A file to write each example's prediction to. */
  predictions?: string;
  /** As in `train`. */
  linker?: string[];
  /** Replace the files that exist. */
  overwrite?: boolean;
}

const OPTIONS = {
  model: z.string(),
  examples: z.string(),
  predictions: z.string().optional(),
  linker: z.array(z.string()).optional(),
  conllu: z.string().optional(),
  conlluKey: z.string().optional(),
  overwrite: z.boolean().optional(),
};

export interface Evaluation {
  config: Config;
  scores: object;
  /** The scores as `referent evaluate` prints them. */
  description: Description;
}

/** As `evaluate`, for a caller that does not know the model's task. */
export async function evaluateModel(options: EvaluateOptions): Promise<Evaluation> {
  checkOptions(options, OPTIONS);
  if (options.predictions !== undefined) refuseExisting(options.predictions, options);
  const model = await withEncoder(await readModel(options.model));
  checkConllu(model.config, options);
  const documents: Documents = new Map();
  const sources = [options.model, entryOf(model.config).partner?.(model.config) ?? []].flat();
  const trainedOn = distinct((await Promise.all(sources.map(readTrainingDocuments))).flat());
  const stream = noting(readExamples(options.examples, model.config, options), documents);
  const isWritten = options.conllu !== undefined || options.conlluKey !== undefined;
  // Kept only where they are needed again, since a file of examples may not fit in memory.
  const kept: unknown[] = [];
  if (isWritten) for await (const example of stream) kept.push(example);
  const examples = isWritten ? kept : stream;
  const predictions = await withBackend(options, (backend) =>
    predictAll(backend, buildModel(backend, model), examples),
  );
  if (options.predictions !== undefined) await writeJsonLines(options.predictions, predictions, options);
  await writeConllu(model.config, kept, predictions, options);
  const entry = entryOf(model.config);
  const scores = entry.task.score(predictions);
  const [shared, collapse] = [
    describeShared(options.examples, documents, trainedOn),
    entry.collapse?.(scores),
  ];
  if (shared) options.onNotice?.(shared);
  if (collapse) options.onNotice?.(`warning: this model's training seems to have collapsed: ${collapse}`);
  return { config: model.config, scores, description: entry.describe(scores) };
}

/**
 * Scores a model on every example of a file. Those that it cannot answer count as wrong.
 * Name the model's task to get the type of its scores: `evaluate<"parser">(…)`.
 */
export async function evaluate<Name extends TaskName = "reader" | "ranker" | "tagger" | "parser">(
  options: EvaluateOptions,
): Promise<ScoresOf<NoInfer<Name>>> {
  return (await evaluateModel(options)).scores as ScoresOf<Name>;
}
