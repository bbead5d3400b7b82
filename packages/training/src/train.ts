import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { describeSkips, ReferentError, type Skips, seeded } from "@referent/common";
import { explainSystemError, writeJson, writeJsonLines } from "@referent/common/node";
import { type Backend, countWeights, createAdam, freshWeights, parameterStore } from "@referent/engine";
import {
  type Config,
  MODEL_FILES,
  MODEL_FORMAT_VERSION,
  type Packing,
  type StoredModel,
  storedWeights,
  taskOf,
} from "@referent/models";
import { initialState, restoreCheckpoint, type State, saveCheckpoint, saveTensors } from "./checkpoint.ts";
import { withLock } from "./lock.ts";
import { type Progress, runLoop } from "./loop.ts";
import { predictAll } from "./predict.ts";
import { checkRunFolder, removeDrafts } from "./run-folder.ts";
import { type Metric, RUN_FILES, RUN_FORMAT_VERSION, type RunRecord } from "./run-record.ts";

export interface Examples {
  path: string;
  sha256: string;
  read(): AsyncIterable<unknown>;
}

export interface TrainingListener {
  /** The examples are in memory and the network is built. `step` is above 0 for a resumed run. */
  onStart?(start: { examples: number; skipped: Skips; parameters: number; step: number }): void;
  onProgress?(progress: Progress): void;
  onMetric?(metric: Metric): void;
}

export interface Training extends TrainingListener, Pick<Packing, "readVectors"> {
  config: Config;
  data: Record<"train" | "valid", Examples>;
  out: string;
  backend: Backend;
  seed: number;
  /** Start from this model's weights and vocabularies. */
  init?: StoredModel;
  /** Ends the run in about this long, loading and validation included, if its epochs would take longer. */
  minutes?: number;
  resume?: boolean;
  /** Aborting saves a checkpoint, and returns a record whose status is `stopped`. */
  signal?: AbortSignal;
}

async function* until<T>(signal: AbortSignal | undefined, items: AsyncIterable<T>): AsyncGenerator<T> {
  for await (const item of items) {
    signal?.throwIfAborted();
    yield item;
  }
}

function nothingToLearn(file: string, skipped: Skips): ReferentError {
  return new ReferentError({
    code: "NO_TRAINING_EXAMPLES",
    file,
    cause: ["no example can be trained on", ...describeSkips(skipped)].join(". "),
    remedy: "Check that this is a training file; `referent check` describes it.",
  });
}

/** Trains one model into a run folder. Nothing is written until both files have been read without fault. */
export async function trainModel(training: Training): Promise<RunRecord> {
  const { config, data, out, backend, seed, init, minutes, readVectors, signal } = training;
  const deadline = minutes === undefined ? undefined : performance.now() + 60_000 * minutes;
  const checkFolder = (): Promise<void> => checkRunFolder(out, training, training.resume ?? false);
  await checkFolder();

  const task = taskOf(config);
  const valid: unknown[] = [];
  for await (const example of until(signal, data.valid.read())) valid.push(example);
  const skipped: Skips = {};
  const packing = { skips: skipped, vocabularies: init?.vocabularies, readVectors };
  const set = await task.pack(until(signal, data.train.read()), config, packing);
  if (set.size === 0) throw nothingToLearn(data.train.path, skipped);

  const store = parameterStore(backend, init ? storedWeights(init, freshWeights(seed)) : freshWeights(seed));
  const model = { network: task.build(store, config, set.vocabularies, set.vectors), parameters: store.all };
  const learner = { backend, parameters: store.all, adam: createAdam(backend, store.all) };
  const parameters = countWeights(store.all);
  const perEpoch = set.epoch(seeded(seed)).length;
  const path = (...names: string[]): string => join(out, ...names);

  async function writeRecord(state: State, status: RunRecord["status"]): Promise<RunRecord> {
    const described = ({ path, sha256 }: Examples, examples: number) => ({ path, sha256, examples });
    const epochs = state.step / perEpoch;
    const record: RunRecord = {
      formatVersion: RUN_FORMAT_VERSION,
      status,
      config,
      seed,
      backend: backend.name,
      threads: backend.threads,
      data: { train: described(data.train, set.size), valid: described(data.valid, valid.length) },
      parameters,
      steps: state.step,
      epochs,
      examplesSeen: state.examples,
      seconds: state.seconds,
      secondsPerEpoch: state.seconds / epochs || 0,
      tokensPerSecond: state.tokens / state.seconds || 0,
      best: state.best,
    };
    await writeJson(path(RUN_FILES.record), record, { overwrite: true });
    return record;
  }

  /** Only the weights differ from one best model to the next, so the folder is whole at every moment. */
  async function saveBest(): Promise<void> {
    const trainingData = { sha256: data.train.sha256, examples: set.size };
    const weights = path(RUN_FILES.best, MODEL_FILES.weights);
    await saveTensors(
      weights,
      backend,
      store.all.map(({ name, tensor }) => [name, tensor]),
    );
    await writeJson(path(RUN_FILES.best, MODEL_FILES.vocabularies), set.vocabularies, { overwrite: true });
    const manifest = { formatVersion: MODEL_FORMAT_VERSION, config, trainingData };
    await writeJson(path(RUN_FILES.best, MODEL_FILES.manifest), manifest, { overwrite: true });
  }

  async function log(metric: Metric): Promise<void> {
    const file = path(RUN_FILES.metrics);
    await appendFile(file, `${JSON.stringify(metric)}\n`).catch((error) =>
      Promise.reject(explainSystemError(error, file)),
    );
    training.onMetric?.(metric);
  }

  // Another run may have taken the folder while the examples were loading.
  await checkFolder();
  return withLock(out, async () => {
    await removeDrafts(out);
    const state = (await restoreCheckpoint(path(RUN_FILES.checkpoint), learner)) ?? initialState();
    await writeRecord(state, "running");
    await writeJsonLines(path(RUN_FILES.metrics), state.metrics, { overwrite: true });
    training.onStart?.({ examples: set.size, skipped, parameters, step: state.step });

    async function save(): Promise<void> {
      await saveCheckpoint(path(RUN_FILES.checkpoint), learner, state);
      await writeRecord(state, "running");
    }
    const finished = await runLoop(
      {
        ...learner,
        ...model,
        config,
        set,
        seed,
        deadline,
        signal,
        validationExamples: valid.length,
        validate: async () => task.headline(task.score(await predictAll(backend, model, valid))),
        saveBest,
        saveCheckpoint: save,
        log,
        onProgress: training.onProgress,
      },
      state,
    );
    if (!finished) await save();
    return writeRecord(state, finished ? "finished" : "stopped");
  });
}
