import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { parseJson, refuseNewerFormat, validate } from "@referent/common";
import { writeAtomic } from "@referent/common/node";
import {
  type Adam,
  type Backend,
  decodeSafetensors,
  encodeSafetensors,
  type Parameter,
  type Tensor,
} from "@referent/engine";
import { storedWeights } from "@referent/models";
import { z } from "zod";
import { bestSchema, metricSchema, RUN_DAMAGED, RUN_FORMAT_VERSION } from "./run-record.ts";

/** With the weights and moments, all that a run needs to go on. Random numbers derive from the seed and step. */
const stateSchema = z.object({
  formatVersion: z.literal(RUN_FORMAT_VERSION),
  step: z.int(),
  examples: z.int(),
  tokens: z.int(),
  seconds: z.number(),
  /** What `--minutes` came to. */
  budgetSteps: z.int().nullable(),
  best: bestSchema.nullable(),
  /** Losses since the last metric. */
  pending: z.object({ sum: z.number(), count: z.int() }),
  metrics: z.array(metricSchema),
});

export type State = z.infer<typeof stateSchema>;

export interface Learner {
  backend: Backend;
  parameters: Parameter[];
  adam: Adam;
}

export function initialState(): State {
  const counters = { step: 0, examples: 0, tokens: 0, seconds: 0 };
  return {
    formatVersion: RUN_FORMAT_VERSION,
    ...counters,
    budgetSteps: null,
    best: null,
    pending: { sum: 0, count: 0 },
    metrics: [],
  };
}

function namedTensors({ parameters, adam }: Learner): [string, Tensor][] {
  return parameters.flatMap((parameter) => [
    [parameter.name, parameter.tensor],
    ...Object.entries(adam.moments.get(parameter) ?? {}).map(([moment, tensor]) => [
      `${parameter.name}/${moment}`,
      tensor,
    ]),
  ]) as [string, Tensor][];
}

export function saveTensors(
  file: string,
  backend: Backend,
  named: [string, Tensor][],
  metadata: Record<string, string> = {},
): Promise<void> {
  const tensors = new Map(
    named.map(([name, tensor]) => [
      name,
      { rows: tensor.rows, cols: tensor.cols, values: backend.read(tensor) },
    ]),
  );
  return writeAtomic(file, encodeSafetensors({ tensors, metadata }), { overwrite: true });
}

/** One file, so that a crash cannot leave weights and state from different steps. */
export function saveCheckpoint(file: string, learner: Learner, state: State): Promise<void> {
  return saveTensors(file, learner.backend, namedTensors(learner), { state: JSON.stringify(state) });
}

/** Puts a checkpoint's weights and moments in place, if there is one, and returns its state. */
export async function restoreCheckpoint(file: string, learner: Learner): Promise<State | undefined> {
  if (!existsSync(file)) return undefined;
  const { tensors, metadata } = decodeSafetensors(await readFile(file), file);
  const stored = parseJson(metadata.state ?? "null", { file });
  refuseNewerFormat(stored, RUN_FORMAT_VERSION, { file });
  const state = validate(stateSchema, stored, { ...RUN_DAMAGED, file });
  const valuesFor = storedWeights({ name: file, tensors });
  for (const [name, tensor] of namedTensors(learner)) {
    learner.backend.write(
      tensor,
      valuesFor({ name, rows: tensor.rows, cols: tensor.cols, initialise: () => new Float32Array() }),
    );
  }
  return state;
}
