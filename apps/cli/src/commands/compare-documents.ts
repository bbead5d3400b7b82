// `compare`, for the predictions of a task whose score pools counts over whole documents.
import { ReferentError } from "@referent/common";
import { type Pooling, taskEntries } from "@referent/models";
import {
  type BootstrapOptions,
  compareByDocument,
  type DocumentComparisons,
  pair,
  type System,
} from "@referent/stats";

export const poolingOf = (record?: Record<string, unknown>): Pooling | undefined =>
  taskEntries().find(({ name }) => name === record?.task)?.pooling;

/** Nothing if these are predictions of examples, each right or wrong. */
export function compareDocuments(
  systems: System[],
  options: BootstrapOptions,
): (DocumentComparisons & { metric: string }) | undefined {
  const pooling = systems.map(({ predictions }) => poolingOf(predictions[0].record)).find(Boolean);
  if (!pooling) return undefined;
  const [baseline] = systems;
  const counted = systems.map((system) => {
    const { name, file } = system;
    const counts = pair(baseline, system).predictions.map(({ record, line }) => {
      if (poolingOf(record) === pooling) return pooling.countsOf(record, { file, line });
      throw new ReferentError({
        code: "PREDICTION_INVALID",
        file,
        line,
        cause: "this prediction is of another task than the rest",
        remedy: "Compare the predictions that models of one task made for the same examples.",
      });
    });
    return { name, counts };
  });
  const { name, of } = pooling.headline(baseline.predictions.map(({ record }) => record ?? {}));
  return { metric: name, ...compareByDocument(counted, of, options) };
}
