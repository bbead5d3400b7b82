import { counted, splitLabel } from "./cells.ts";
import { estimates, splitsOf } from "./estimate.ts";
import { type Experiment, headlineMeasure, reportingOf } from "./experiment.ts";
import { publishedExamples } from "./published.ts";

/** Why an experiment's figures cannot stand beside the published ones, where its files show that. */
export function notComparable(experiment: Experiment): string | undefined {
  if (experiment.sample) {
    return "Not comparable with the papers: this ran on the built-in sample, which is generated from model-written templates. Its scores show only that the software works.";
  }
  for (const split of splitsOf(experiment)) {
    const expected = publishedExamples(experiment.data, split);
    const other = estimates(experiment, split, headlineMeasure(experiment)).find(
      (one) => one && one.examples !== expected,
    );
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

function uncertaintyNote(experiment: Experiment): string {
  if (experiment.pooled.length > 0) {
    return "The interval of a cross-validated score resamples whole documents, and does not reflect the seeds.";
  }
  return reportingOf(experiment).rightOrWrong
    ? "The interval reflects both the examples and the seeds. With one seed it is Wilson's, and reflects only the examples. It is widened where those share documents."
    : "These scores are not counts of right answers, so there is no interval or paired test.";
}

function foldNotes(experiment: Experiment): string[] {
  if (experiment.runs.every(({ fold }) => fold === undefined)) return [];
  const exact = experiment.pooled.length > 0 || reportingOf(experiment).rightOrWrong;
  const how = exact ? "pooled" : "averaged by their sizes";
  return [
    `Folds with examples of their own are ${how} within a seed, and a seed that lacks one is left out. Folds scored on one file count as seeds.`,
  ];
}

export function methodNotes(experiment: Experiment): string[] {
  const chosen = "Validation also chose each run's best checkpoint, so its figures are optimistic.";
  return [
    `Percent: the mean over seeds, ± their standard deviation where there are several. The best is in bold. ${uncertaintyNote(experiment)}`,
    ...foldNotes(experiment),
    ...(splitsOf(experiment).includes("valid") ? [chosen] : []),
  ];
}
