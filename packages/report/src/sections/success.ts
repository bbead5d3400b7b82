import { comparisonNotes, methodNotes } from "../caveats.ts";
import {
  byColumn,
  counted,
  EMPTY,
  intervalCell,
  intervalColumn,
  meanCell,
  meanCells,
  meanColumn,
  numberCell,
  splitLabel,
  variantCell,
} from "../cells.ts";
import { type Estimate, estimates, splitsOf, variantsOf } from "../estimate.ts";
import type { Experiment } from "../experiment.ts";
import type { Cell, Column, Table } from "../model.ts";
import { PUBLISHED_SUCCESS } from "../published.ts";
import { overall, type Scores, topAnswer } from "../scores.ts";

const CUTOFFS = ["1", "2", "3", "4"];

const BASELINES: [name: string, pick: (scores: Scores, n: string) => number | null | undefined][] = [
  ["TAG baseline", ({ baselines }, n) => baselines?.tag[n]],
  ["PS baseline", ({ baselines }, n) => (n === "1" ? baselines?.previousSentence : null)],
  ["Upper bound", ({ hasPositive }) => hasPositive],
];

const BASELINES_NOTE =
  "TAG: the expected score of drawing S, VP, ROOT and SBAR candidates at random. PS: the previous sentence. Upper bound: the anaphors with any right candidate, for the model that has most.";

function publishedNotes(experiment: Experiment): string[] {
  const published = PUBLISHED_SUCCESS.get(experiment.data ?? "");
  if (!published) return [];
  const condition =
    "Figures from any other corpus, or with candidates from a window and not the antecedent's sentences, are not comparable with that.";
  return [`${published} ${condition}`, ...comparisonNotes(experiment)];
}

function successTable(experiment: Experiment, split: string, index: number): Table {
  const top = estimates(experiment, split, topAnswer);
  // These have no spread. They depend on the data alone, but for the upper bound, which `trim` raises.
  const baseline = (pick: (scores: Scores) => number | null | undefined): Estimate | undefined => {
    const found = estimates(experiment, split, overall(pick))
      .filter((one) => one !== undefined)
      .sort((a, b) => b.mean - a.mean)[0];
    return found && { ...found, standardDeviation: null };
  };
  const baselines = BASELINES.filter(([, pick]) => baseline((scores) => pick(scores, "1")));
  const [first, ...later] = CUTOFFS.map((n): [Column, Cell[]] => [
    meanColumn(`s@${n}`),
    [
      ...meanCells(
        estimates(
          experiment,
          split,
          overall(({ successAt }) => successAt?.[n]),
        ),
      ),
      ...baselines.map(([, pick]) => meanCell(baseline((scores) => pick(scores, n)))),
    ],
  ]);
  const names = [...variantsOf(experiment).map(variantCell), ...baselines.map(([text]) => ({ text }))];
  const anaphors = counted(top.find((one) => one)?.examples ?? 0, "anaphor");
  return {
    type: "table",
    id: `success-${split === "valid" || split === "test" ? split : index + 1}`,
    title: `Success@n: ${splitLabel(split).toLowerCase()}, ${anaphors}`,
    ...byColumn([
      [{ label: "Model", words: true }, names],
      [{ label: "Seeds" }, top.map((one) => numberCell(one?.replicates ?? 0))],
      first,
      [intervalColumn(), top.map(intervalCell)],
      ...later.filter(([, cells]) => cells.some((cell) => cell !== EMPTY)),
    ]),
    notes: [
      "s@n: a right candidate is among the top n.",
      ...(baselines.length > 0 ? [BASELINES_NOTE] : []),
      ...methodNotes(experiment),
      ...publishedNotes(experiment),
    ],
  };
}

export const successTables = (experiment: Experiment): Table[] =>
  splitsOf(experiment).map((split, i) => successTable(experiment, split, i));
