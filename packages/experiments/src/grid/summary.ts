import { join, resolve } from "node:path";
import { distinct, parseJson } from "@referent/common";
import { fileSource, readLines } from "@referent/common/node";
import { entryOf, headlineOf, type Metric } from "@referent/models";
import { RESULTS_FILE, type Results, type RunResult, readStored, resultsSchema } from "@referent/report/node";
import {
  type Comparison,
  compareOverSeeds,
  compareSystems,
  type Interval,
  methodsOf,
  type SeedComparisons,
  type Summary,
  type System,
  sharedDocuments,
  summarise,
} from "@referent/stats";
import { readPredictions } from "@referent/stats/node";
import { readRun } from "referent/node";

/** How the variants did on one split: of one fold, or of all the folds of a cross-validation. */
export interface Standing {
  split: string;
  fold?: string;
  /** The folds were scored together. */
  pooled?: true;
  examples: number;
  /** The name of the task's headline figure. Each new task may add one. */
  metric: "accuracy" | "success@1" | "bracket F1" | "tag accuracy" | "PERSON F1" | (string & {});
  /** Over the seeds. A pooled score has a 95% interval, from its first seed. */
  scores: (Summary & { variant: string; interval?: Interval })[];
  /** Each variant against the first, as `compareSystems` tests the models of `seed`. None without right answers. */
  comparisons: Comparison[];
  /** The same over all seeds and examples, which tests the variants and not one model of each. It needs several seeds. */
  overSeeds?: SeedComparisons["comparisons"];
  seed: number;
}

type Scored = RunResult["evaluations"][string] & { variant: string; seed: number; interval?: Interval };

/** A prediction about a whole document is neither right nor wrong. */
async function saysCorrect(file: string): Promise<boolean> {
  for await (const { text, line } of readLines(fileSource(file))) {
    return "correct" in Object(parseJson(text, { file, line }));
  }
  return false;
}

async function compare(
  scored: Scored[],
  folder: string,
): Promise<Pick<Standing, "comparisons" | "overSeeds">> {
  const files = scored.map(({ predictions }) => resolve(folder, predictions));
  const variants = distinct(scored.map(({ variant }) => variant));
  if (variants.length < 2 || !(await saysCorrect(files[0]))) return { comparisons: [] };
  const systems: System[] = [];
  for (const [i, file] of files.entries()) {
    const { predictions } = await readPredictions(file);
    // A grid's records come to hundreds of megabytes, and only the outcomes are needed.
    systems.push({
      name: scored[i].variant,
      file,
      predictions: predictions.map(({ record, ...rest }) => rest),
    });
  }
  const paired = systems.filter((_, i) => scored[i].seed === scored[0].seed);
  const comparisons = paired.length > 1 ? compareSystems(paired).comparisons : [];
  const methods = methodsOf(systems, ({ correct }) => correct);
  const isTestable = methods.some(({ runs }) => runs.length > 1) && systems[0].predictions.length > 1;
  if (!isTestable) return { comparisons, overSeeds: undefined };
  return {
    comparisons,
    overSeeds: compareOverSeeds(methods, { documents: sharedDocuments(systems) }).comparisons,
  };
}

async function standingOf(
  scored: Scored[],
  metricsOf: Map<string, Metric[]>,
  folder: string,
): Promise<Omit<Standing, "split">> {
  const headline = ({ variant, scores }: Scored): { metric: string; score: number } =>
    headlineOf(metricsOf.get(variant) ?? [], scores);
  const [first] = scored;
  const scores = distinct(scored.map(({ variant }) => variant)).map((variant) => {
    const own = scored.filter((one) => one.variant === variant);
    return { variant, ...summarise(own.map((one) => headline(one).score)), interval: own[0].interval };
  });
  return {
    examples: first.scores.examples,
    metric: headline(first).metric,
    scores,
    ...(await compare(scored, folder)),
    seed: first.seed,
  };
}

/** The results in an experiment's output folder, with means over seeds and significance tests. */
export async function summariseExperiment(folder: string): Promise<Results & { standings: Standing[] }> {
  const results = await readStored(join(folder, RESULTS_FILE), resultsSchema);
  const { runs, pooled = [] } = results;
  const metricsOf = new Map<string, Metric[]>();
  for (const { variant, status, folder: run } of runs) {
    if (status !== "finished" || metricsOf.has(variant)) continue;
    metricsOf.set(variant, entryOf((await readRun(resolve(folder, run))).config).metrics);
  }

  const standings: Standing[] = [];
  const pooledSplits = distinct(pooled.map(({ split }) => split));
  for (const split of pooledSplits) {
    const scored = pooled.filter((one) => one.split === split);
    standings.push({ split, pooled: true, ...(await standingOf(scored, metricsOf, folder)) });
  }
  for (const fold of distinct(runs.map((run) => run.fold))) {
    const ofFold = runs.filter((run) => run.fold === fold);
    const splits = distinct(ofFold.flatMap((run) => Object.keys(run.evaluations)));
    for (const split of splits.filter((one) => !pooledSplits.includes(one))) {
      const scored = ofFold
        .filter(({ evaluations }) => Object.hasOwn(evaluations, split))
        .map(({ variant, seed, evaluations }) => ({ variant, seed, ...evaluations[split] }));
      standings.push({ split, fold, ...(await standingOf(scored, metricsOf, folder)) });
    }
  }
  return { ...results, standings };
}
