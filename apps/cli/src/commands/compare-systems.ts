// Which test `compare` makes: by examples or by documents, and of single runs or over seeds.
import { counted, ReferentError } from "@referent/common";
import { type Pooling, taskEntries } from "@referent/models";
import type { Compared } from "@referent/report/node";
import {
  type CompareOptions,
  compareByDocument,
  compareDocumentsOverSeeds,
  compareOverSeeds,
  compareSystems,
  groupsOf,
  methodsOf,
  type Prediction,
  type System,
  sharedDocuments,
} from "@referent/stats";

export interface Tested {
  /** What `--json` prints. */
  result: object;
  compared: Compared;
  notices: string[];
}

export const poolingOf = (record?: Record<string, unknown>): Pooling | undefined =>
  taskEntries().find(({ name }) => name === record?.task)?.pooling;

const ONE_SEED =
  "warning: each system is one run, so this compares those runs and not the methods behind them. To test over seeds too, give several runs the same name in --names.";

const overSeeds = (examples: string): string[] => [
  `Means over the seeds. A two-sided test over both the seeds and ${examples}.`,
];

const byDocuments = ({ documents }: { documents?: number }): string[] =>
  documents
    ? [
        `The examples come from ${counted(documents, "document")}, and the intervals and p are widened for that.`,
      ]
    : [];

/** A system with one run beside others with several counts as fixed, as a model that nobody will train again. */
const singles = (methods: { name: string; runs: readonly unknown[] }[]): string[] =>
  methods.flatMap(({ name, runs }) =>
    runs.length > 1 ? [] : `warning: ${name} is one run, so its own seed noise is not counted.`,
  );

function byExample(systems: System[], options: CompareOptions): Tested {
  const methods = methodsOf(systems, ({ correct }) => correct);
  if (methods.length < systems.length) {
    const result = {
      test: "seeds",
      ...compareOverSeeds(methods, { ...options, documents: sharedDocuments(systems) }),
    };
    const method = [...overSeeds(counted(result.examples, "example")), ...byDocuments(result)];
    return { result, compared: { ...result, metric: "Accuracy", method }, notices: singles(methods) };
  }
  const result = compareSystems(systems, options);
  const method = [
    `McNemar's ${result.test} test, two-sided, on ${counted(result.examples, "example")}.`,
    `b: only that row's system is right. c: only ${systems[0].name} is.`,
    ...byDocuments(result),
  ];
  const byPlace = result.comparisons
    .filter(({ pairedBy }) => pairedBy === "position")
    .map(
      ({ system, against }) =>
        `Paired ${system} with ${against} by place in the data set, which their right answers confirm.`,
    );
  const scored = result.systems.map((system) => ({ ...system, score: system.accuracy }));
  return {
    result,
    compared: { ...result, systems: scored, metric: "Accuracy", method },
    notices: [...byPlace, ONE_SEED],
  };
}

function byDocument(systems: System[], pooling: Pooling, options: CompareOptions): Tested {
  function countsOf({ record, line }: Prediction, { file }: System): number[] {
    if (poolingOf(record) === pooling) return pooling.countsOf(record, { file, line });
    throw new ReferentError({
      code: "PREDICTION_INVALID",
      file,
      line,
      cause: "this prediction is of another task than the rest",
      remedy: "Compare the predictions that models of one task made for the same examples.",
    });
  }
  // The parts of one text are resampled together.
  const groups = groupsOf(sharedDocuments(systems));
  const joined = (rows: number[][]): number[][] =>
    groups?.map((group) => rows[0].map((_, j) => group.reduce((sum, i) => sum + rows[i][j], 0))) ?? rows;
  const methods = methodsOf(systems, countsOf).map(({ name, runs }) => ({ name, runs: runs.map(joined) }));
  const { name: metric, of } = pooling.headline(systems[0].predictions.map(({ record }) => record ?? {}));
  const documents = counted(methods[0].runs[0].length, "document");
  if (methods.length < systems.length) {
    const result = { metric, test: "seeds", ...compareDocumentsOverSeeds(methods, of, options) };
    return { result, compared: { ...result, method: overSeeds(documents) }, notices: singles(methods) };
  }
  const result = {
    metric,
    ...compareByDocument(
      methods.map(({ name, runs: [counts] }) => ({ name, counts })),
      of,
      options,
    ),
  };
  const method = [`Approximate randomisation, two-sided, and the paired bootstrap, over ${documents}.`];
  return { result, compared: { ...result, method }, notices: [ONE_SEED] };
}

/** Systems of one name are the seeds of one method. */
export function testSystems(systems: System[], options: CompareOptions): Tested {
  const pooling = systems.map(({ predictions }) => poolingOf(predictions[0].record)).find(Boolean);
  return pooling ? byDocument(systems, pooling, options) : byExample(systems, options);
}
