import {
  type Adam,
  type AdamSettings,
  type Backend,
  type Gradient,
  gradientsOf,
  type Parameter,
  read,
  type Tape,
  type Value,
  withTape,
} from "@referent/engine";
import { type StepResult, trainingStep } from "./step.ts";

/** One update from the mean gradient of several batches. Only one batch's activations are in memory at a time. */
export function accumulatedStep(
  backend: Backend,
  adam: Adam,
  losses: ((tape: Tape) => Value)[],
  settings: AdamSettings,
): StepResult {
  if (losses.length === 1) return trainingStep(backend, adam, losses[0], settings);
  return backend.scope(() => {
    const zerosLike = ({ tensor }: Parameter) => backend.tensor(tensor.rows, tensor.cols);
    const sums = new Map(Array.from(adam.moments.keys(), (parameter) => [parameter, zerosLike(parameter)]));
    // As in a single batch, Adam moves only what has a gradient, and of a table only the rows that were looked up.
    const touched = new Map<Parameter, Set<number> | "all">();
    let loss = 0;

    function addUp({ parameter, tensor, rows }: Gradient): void {
      const sum = sums.get(parameter);
      if (!sum) return;
      backend.addInto({ tensor: sum, rows }, { tensor }, 1 / losses.length);
      const earlier = touched.get(parameter) ?? [];
      touched.set(parameter, rows && earlier !== "all" ? new Set([...earlier, ...rows]) : "all");
    }

    for (const lossOf of losses) {
      withTape(backend, "train", (tape) => {
        const value = lossOf(tape);
        for (const gradient of gradientsOf(value)) addUp(gradient);
        loss += read(value)[0] / losses.length;
      });
    }
    const gradients = [...sums].flatMap(([parameter, tensor]): Gradient[] => {
      const own = touched.get(parameter);
      if (own === undefined) return [];
      if (own === "all") return [{ parameter, tensor }];
      const rows = Int32Array.from(own);
      return [{ parameter, tensor: backend.concat([{ tensor, rows }]), rows }];
    });
    return { loss, gradientNorm: adam.update(gradients, settings) };
  });
}
