import { join } from "node:path";
import { UsageError } from "@referent/common";
import { fingerprint, writeAtomic } from "@referent/common/node";
import { readVectors } from "@referent/corpus/node";
import { type Config, entryOf } from "@referent/models";
import {
  type Examples,
  type RunRecord,
  type Training,
  type TrainingListener,
  trainModel,
} from "@referent/training";
import { z } from "zod";
import { type BackendOptions, withBackend } from "../node/backends.ts";
import { openEncoder, openPartner } from "../node/open-encoder.ts";
import { readModel } from "../node/read-model.ts";
import { checkOptions } from "./check-options.ts";
import { resolveConfig, type Settings } from "./config.ts";
import { readExamples } from "./examples.ts";
import {
  DOCUMENTS_FILE,
  type Documents,
  describeShared,
  encodeTrainingDocuments,
  noting,
  readTrainingDocuments,
} from "./training-documents.ts";

export interface TrainOptions
  extends BackendOptions,
    TrainingListener,
    Pick<Training, "out" | "minutes" | "resume" | "signal"> {
  /** A preset's name, a config file, or a config. */
  config: string | Config;
  set?: Settings;
  /** Example files. */
  train: string;
  valid: string;
  /** A GloVe, word2vec or fastText text file. */
  vectors?: string;
  /** A model or run folder to fine-tune. */
  init?: string;
  /**
   * For `cast`, `speakers` and `rewriter`: coreference models that were trained on folds of the examples. A document
   * that one of them has learnt gets its links from one that has not, in place of the pretrained model. One model
   * alone links every document.
   */
  linker?: string[];
  seed?: number;
}

const OPTIONS = {
  config: z.union([z.string(), z.object({})]),
  train: z.string(),
  valid: z.string(),
  out: z.string(),
  vectors: z.string().optional(),
  init: z.string().optional(),
  linker: z.array(z.string()).optional(),
  seed: z.int().optional(),
  minutes: z.number().positive().optional(),
  resume: z.boolean().optional(),
};

function cannotInitialise(file: string | undefined, cause: string, remedy: string): UsageError {
  return new UsageError({ code: "INIT_INVALID", file, cause, remedy });
}

/** Trains a model into the run folder `out`, and returns what its run.json holds. */
export async function train(options: TrainOptions): Promise<RunRecord> {
  checkOptions(options, OPTIONS);
  const { vectors, seed = 1, onNotice } = options;
  const config = await resolveConfig(options.config, options.set);
  const init = options.init === undefined ? undefined : await readModel(options.init);
  if (init && ![config.task, ...(entryOf(config).startsFrom ?? [])].includes(init.config.task)) {
    throw cannotInitialise(
      options.init,
      `this is a ${init.config.task}, and the config is for a ${config.task}`,
      "Use a model of the same kind.",
    );
  }
  if (init && vectors !== undefined) {
    throw cannotInitialise(
      vectors,
      "a model to start from brings its own word vectors",
      "Leave out --vectors or --init.",
    );
  }
  const documents: Record<"train" | "valid", Documents> = { train: new Map(), valid: new Map() };
  const examples = async (path: string, noted: Documents): Promise<Examples> => ({
    path,
    sha256: await fingerprint(path),
    read: () => noting(readExamples(path, config, options), noted),
  });
  const data = {
    train: await examples(options.train, documents.train),
    valid: await examples(options.valid, documents.valid),
    ...(vectors !== undefined && { vectors: { path: vectors, sha256: await fingerprint(vectors) } }),
  };
  const isOneFile = data.train.sha256 === data.valid.sha256;
  if (isOneFile) onNotice?.("The training and validation files are the same, so the score will mislead.");
  const inherited = options.init === undefined ? [] : await readTrainingDocuments(options.init);
  async function prepareFolder(): Promise<void> {
    const trainedOn = [...new Set([...inherited, ...documents.train.keys()])];
    const warning = describeShared(options.valid, documents.valid, trainedOn);
    if (warning && !isOneFile) onNotice?.(warning);
    await writeAtomic(join(options.out, DOCUMENTS_FILE), encodeTrainingDocuments(trainedOn), {
      overwrite: true,
    });
  }
  const partner = await openPartner(config);
  const encoder = config.encoder && (await openEncoder(config.encoder, options.signal));
  return withBackend(options, (backend) =>
    trainModel({
      ...options,
      config,
      data,
      backend,
      seed,
      init,
      encoder,
      partner,
      prepareFolder,
      readVectors: vectors === undefined ? undefined : (keep) => readVectors(vectors, keep),
    }),
  );
}
