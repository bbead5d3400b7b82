import { counted, splitLabel } from "./cells.ts";
import { estimates, splitsOf } from "./estimate.ts";
import type { Experiment } from "./experiment.ts";
import { publishedExamples } from "./published.ts";
import { topAnswer } from "./scores.ts";

/** Why an experiment's figures cannot stand beside the published ones, where its files show that. */
export function notComparable(experiment: Experiment): string | undefined {
  if (experiment.sample) {
    return "Not comparable with the papers: this ran on the built-in sample, which is generated from model-written templates. Its scores show only that the software works.";
  }
  for (const split of splitsOf(experiment)) {
    const expected = publishedExamples(experiment.data, split);
    const other = estimates(experiment, split, topAnswer).find((one) => one && one.examples !== expected);
    if (expected === undefined || !other) continue;
    return `Not comparable with the paper: ${splitLabel(split).toLowerCase()} has ${counted(other.examples, "example")} here, and ${expected.toLocaleString("en")} there.`;
  }
  return undefined;
}

/** The heading goes wherever the table does, into CSV too, so it carries the warning. */
export const publishedLabel = (experiment: Experiment, label = "Published"): string =>
  notComparable(experiment) ? `${label} (other data)` : label;

/** For every table that holds published figures. */
export function comparisonNotes(experiment: Experiment): string[] {
  const { scale } = experiment;
  const warning = notComparable(experiment);
  if (warning) return [warning];
  if (scale === undefined || scale === "paper") return [];
  return [`Ours were trained at the ${scale} scale, not with the paper's model sizes and training budget.`];
}

export function methodNotes(experiment: Experiment): string[] {
  const folded = experiment.runs.some(({ fold }) => fold !== undefined);
  const folds =
    "Folds with examples of their own are pooled within a seed, and a seed that lacks one is left out. Folds scored on one file count as seeds.";
  const chosen = "Validation also chose each run's best checkpoint, so its figures are optimistic.";
  return [
    "Percent: the mean over seeds, ± their standard deviation where there are several. The best is in bold. The interval is Wilson's: it reflects the number of examples, not the seeds.",
    ...(folded ? [folds] : []),
    ...(splitsOf(experiment).includes("valid") ? [chosen] : []),
  ];
}
