import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { explained, writeAtomic, writeJson, writeJsonLines } from "@referent/common/node";
import { countWeights } from "@referent/engine";
import { encodeRunModel, MODEL_FORMAT_VERSION, type Vocabularies } from "@referent/models";
import { type Learner, type State, saveCheckpoint, weightsOf } from "./checkpoint.ts";
import { type Metric, RUN_FILES, RUN_FORMAT_VERSION, type RunRecord } from "./run-record.ts";

export interface Run extends Pick<RunRecord, "config" | "seed" | "data"> {
  out: string;
  learner: Learner;
  vocabularies: Vocabularies;
  stepsPerEpoch: number;
}

export interface RunWriter {
  /** Brings the other files into line with the checkpoint, which a kill may have left them behind or ahead of. */
  begin(): Promise<void>;
  log(metric: Metric): Promise<void>;
  save(): Promise<void>;
  record(status: RunRecord["status"]): Promise<RunRecord>;
}

/** A model names the very encoder that it was trained with. */
function pinned(config: Run["config"], used: Run["data"]["encoder"]): Run["config"] {
  if (!config.encoder || !used) return config;
  return { ...config, encoder: { ...config.encoder, name: used.path, sha256: used.sha256 } };
}

/** Writes `state`, as it then is, to the run folder. The checkpoint goes first, and the rest can be made from it. */
export function runWriter(run: Run, state: State): RunWriter {
  const { config, seed, data, learner, vocabularies } = run;
  const path = (...names: string[]): string => join(run.out, ...names);
  const replace = { overwrite: true };

  async function record(status: RunRecord["status"]): Promise<RunRecord> {
    const epochs = state.step / run.stepsPerEpoch;
    const written: RunRecord = {
      formatVersion: RUN_FORMAT_VERSION,
      status,
      config,
      seed,
      backend: learner.backend.name,
      device: learner.backend.device,
      threads: learner.backend.threads,
      data,
      parameters: countWeights(learner.parameters),
      steps: state.step,
      epochs,
      examplesSeen: state.examples,
      seconds: state.seconds,
      secondsPerEpoch: state.seconds / epochs || 0,
      tokensPerSecond: state.tokens / state.seconds || 0,
      best: state.best,
    };
    await writeJson(path(RUN_FILES.record), written, replace);
    return written;
  }

  async function saveIfBest(): Promise<void> {
    if (state.best?.step !== state.step) return;
    const trainingData = { sha256: data.train.sha256, examples: data.train.examples };
    const model = {
      config: pinned(config, data.encoder),
      trainingData,
      vocabularies,
      tensors: weightsOf(learner),
    };
    for (const [name, bytes] of await encodeRunModel({ formatVersion: MODEL_FORMAT_VERSION, ...model })) {
      await writeAtomic(path(RUN_FILES.best, name), bytes, replace);
    }
  }

  return {
    record,
    async begin() {
      await saveIfBest();
      await record("running");
      await writeJsonLines(path(RUN_FILES.metrics), state.metrics, replace);
    },
    async log(metric) {
      const file = path(RUN_FILES.metrics);
      await explained(appendFile(file, `${JSON.stringify(metric)}\n`), file);
    },
    async save() {
      await saveCheckpoint(path(RUN_FILES.checkpoint), learner, state);
      await saveIfBest();
      await record("running");
    },
  };
}
