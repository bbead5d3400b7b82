import { setImmediate } from "node:timers/promises";
import type { Backend } from "@referent/engine";
import type { BuiltModel, Prediction } from "@referent/models";

const BATCH = 32;

/** Predictions in the examples' order. It yields between batches, so that signals and timers are heard. */
export async function predictAll(
  backend: Backend,
  { network }: BuiltModel,
  examples: Iterable<unknown> | AsyncIterable<unknown>,
): Promise<Prediction[]> {
  const predictions: Prediction[] = [];
  const pending: unknown[] = [];
  function predictPending(): void {
    const batch = pending.splice(0) as Pick<Prediction, "document">[];
    for (const [i, prediction] of network.predict(backend, batch).entries()) {
      const { document } = batch[i];
      predictions.push(document === undefined ? prediction : { ...prediction, document });
    }
  }
  for await (const example of examples) {
    if (pending.push(example) < BATCH) continue;
    predictPending();
    await setImmediate();
  }
  if (pending.length > 0) predictPending();
  return predictions;
}
