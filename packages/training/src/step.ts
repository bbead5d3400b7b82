import {
  type Adam,
  type AdamSettings,
  type Backend,
  gradientsOf,
  read,
  type Tape,
  type Value,
  withTape,
} from "@referent/engine";

export interface StepResult {
  loss: number;
  /** Before clipping. */
  gradientNorm: number;
}

/** Forward, backward, clipping and Adam. */
export function trainingStep(
  backend: Backend,
  adam: Adam,
  lossOf: (tape: Tape) => Value,
  settings: AdamSettings,
): StepResult {
  return withTape(backend, "train", (tape) => {
    const loss = lossOf(tape);
    const gradientNorm = adam.update(gradientsOf(loss), settings);
    return { loss: read(loss)[0], gradientNorm };
  });
}
