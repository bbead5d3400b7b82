import { notComparable } from "../caveats.ts";
import { counted, points, splitLabel, variantLabel } from "../cells.ts";
import { bestVariant, estimate, replicatesOf, splitsOf, variantsOf } from "../estimate.ts";
import { type Experiment, headlineMeasure, reportingOf } from "../experiment.ts";
import type { Block, Section } from "../model.ts";
import { effectiveSize, type OutcomeReader, outcomeReader } from "../pairs.ts";
import { breakdownTables } from "./breakdown.ts";
import { learningCurves } from "./curves.ts";
import { disagreementGalleries } from "./disagreements.ts";
import { failureTables } from "./failures.ts";
import { headlineTable } from "./headline.ts";
import { intervalFigure } from "./intervals.ts";
import { metricTables } from "./metrics.ts";
import { settingsTable } from "./settings.ts";
import { significanceTables } from "./significance.ts";

const DATA_NAMES = {
  lambada: "LAMBADA",
  cbt: "CBT-NE",
  "shell-nouns": "Shell nouns",
  anaphora: "Abstract anaphora",
};

/** A report is made to be passed on, and a corpus's licence may forbid that. The sample's does not. */
const SAMPLE_EXAMPLES = 8;

function headline(experiment: Experiment): string {
  const [split] = splitsOf(experiment);
  const best = bestVariant(experiment, variantsOf(experiment)) ?? "";
  const score = estimate(replicatesOf(experiment, best, split), headlineMeasure(experiment));
  if (!score) return experiment.runs.length > 0 ? "Training only" : "No run has finished";
  const what = `${splitLabel(split).toLowerCase()} ${experiment.metrics[0].name}`;
  return `${variantLabel(best)}: ${points(score.mean)}% ${what}`;
}

async function withEffectiveSizes(experiment: Experiment, read: OutcomeReader): Promise<Experiment> {
  const effectiveSizes: Experiment["effectiveSizes"] = [];
  for (const split of reportingOf(experiment).rightOrWrong ? splitsOf(experiment) : []) {
    for (const variant of variantsOf(experiment))
      effectiveSizes.push({
        variant,
        split,
        examples: await effectiveSize(experiment, variant, split, read),
      });
  }
  return { ...experiment, effectiveSizes };
}

async function scoreBlocks(scored: Experiment): Promise<Block[]> {
  if (splitsOf(scored).length === 0) return [];
  const read = outcomeReader();
  const experiment = await withEffectiveSizes(scored, read);
  return [
    ...(experiment.metrics.length > 1 ? metricTables(experiment) : [headlineTable(experiment)]),
    ...(variantsOf(experiment).length > 1 ? [intervalFigure(experiment)] : []),
    ...(reportingOf(experiment).rightOrWrong ? await significanceTables(experiment, read) : []),
    ...breakdownTables(experiment),
  ];
}

export async function experimentSection(experiment: Experiment, examples?: number): Promise<Section> {
  const { name, data, scale, sample, notes, runs, failures } = experiment;
  const failed = failures.map(({ variant, seed, fold, error }): [string, string?] => [
    `${variantLabel(variant)}, seed ${seed}${fold === undefined ? "" : `, fold ${fold}`}`,
    error,
  ]);
  return {
    title: name,
    facts: [
      data && `${DATA_NAMES[data]}${sample ? " format" : ""}`,
      sample ? "Model-written sample" : scale && `${scale} scale`,
      counted(runs.length, "run"),
      failures.length > 0 && `${failures.length} failed`,
    ].filter((fact) => typeof fact === "string"),
    headline: headline(experiment),
    warning: notComparable(experiment),
    notes,
    blocks: [
      ...(await scoreBlocks(experiment)),
      ...(runs.length > 0 ? [settingsTable(experiment), learningCurves(experiment)] : []),
      ...(await disagreementGalleries(experiment, examples ?? (sample ? SAMPLE_EXAMPLES : 0))),
      ...failureTables("Run", failed),
    ],
  };
}
