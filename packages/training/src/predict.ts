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
  for await (const example of examples) {
    if (pending.push(example) < BATCH) continue;
    predictions.push(...network.predict(backend, pending.splice(0)));
    await setImmediate();
  }
  if (pending.length > 0) predictions.push(...network.predict(backend, pending));
  return predictions;
}
