import { type Random, seeded } from "@referent/common";
import {
  type Backend,
  createAdam,
  freshWeights,
  type ParameterStore,
  parameterStore,
  type Tape,
  type Value,
  withTape,
} from "@referent/engine";
import { trainingStep } from "../step.ts";

/** A network with one batch of random examples, to be timed. */
export interface Workload {
  examples: number;
  tokens: number;
  /** Whether only the forward pass is timed. `loss` may then give any value. */
  inference?: boolean;
  /** AdamW's weight decay. */
  decay?: number;
  loss(tape: Tape, noise: Random): Value;
}

export interface Speed {
  examplesPerSecond: number;
  tokensPerSecond: number;
}

const WARM_UP_STEPS = 2;

/** Times a step as the PyTorch peer does: six steps and `seconds` at least, and the median after warming up. */
export function measureSpeed(
  backend: Backend,
  build: (store: ParameterStore) => Workload,
  seconds = 5,
): Speed {
  const store = parameterStore(backend, freshWeights(0));
  const { examples, tokens, loss, inference, decay } = build(store);
  const adam = createAdam(backend, store.all);
  const times: number[] = [];
  for (let total = 0; times.length < 6 || total < seconds; total += times[times.length - 1]) {
    const [start, step] = [performance.now(), times.length + 1];
    const run = (tape: Tape) => loss(tape, seeded(step));
    if (inference) withTape(backend, "infer", run);
    else trainingStep(backend, adam, run, { rate: 1e-4, beta1: 0.9, clip: 10, step, decay });
    times.push((performance.now() - start) / 1000);
  }
  const sorted = times.slice(WARM_UP_STEPS).sort((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return { examplesPerSecond: examples / median, tokensPerSecond: tokens / median };
}
