import { join, resolve } from "node:path";
import { distinct } from "@referent/common";
import { RESULTS_FILE, type Results, type RunResult, readStored, resultsSchema } from "@referent/report/node";
import { type Comparison, compareSystems, type Summary, summarise } from "@referent/stats";
import { readSystems } from "@referent/stats/node";
import { type Headline, headlineOf } from "./headline.ts";

/** How the variants did on one split of one fold. */
export interface Standing {
  split: string;
  fold?: string;
  examples: number;
  metric: Headline["metric"];
  /** Over the seeds. */
  scores: (Summary & { variant: string })[];
  /** Each variant against the first, by McNemar's exact test on the models of `seed`. */
  comparisons: Comparison[];
  seed: number;
}

async function standingOf(runs: RunResult[], split: string, folder: string): Promise<Standing> {
  const [{ fold, seed, evaluations }] = runs;
  const first = evaluations[split].scores;
  const scores = distinct(runs.map(({ variant }) => variant)).map((variant) => ({
    variant,
    ...summarise(
      runs
        .filter((run) => run.variant === variant)
        .map((run) => headlineOf(run.evaluations[split].scores).score),
    ),
  }));
  const paired = runs.filter((run) => run.seed === seed);
  const systems = await readSystems(paired.map((run) => resolve(folder, run.evaluations[split].predictions)));
  const named = systems.map((system, i) => ({ ...system, name: paired[i].variant }));
  const comparisons = named.length > 1 ? compareSystems(named).comparisons : [];
  return {
    split,
    fold,
    examples: first.examples,
    metric: headlineOf(first).metric,
    scores,
    comparisons,
    seed,
  };
}

/** The results in an experiment's output folder, with means over seeds and significance tests. */
export async function summariseExperiment(folder: string): Promise<Results & { standings: Standing[] }> {
  const results = await readStored(join(folder, RESULTS_FILE), resultsSchema);
  const standings: Standing[] = [];
  for (const fold of distinct(results.runs.map((run) => run.fold))) {
    const runs = results.runs.filter((run) => run.fold === fold);
    for (const split of distinct(runs.flatMap((run) => Object.keys(run.evaluations)))) {
      const evaluated = runs.filter((run) => Object.hasOwn(run.evaluations, split));
      standings.push(await standingOf(evaluated, split, folder));
    }
  }
  return { ...results, standings };
}
