import { distinct } from "@referent/common";
import { comparisonNotes, methodNotes, publishedLabel } from "../caveats.ts";
import {
  byColumn,
  intervalCell,
  intervalColumn,
  meanCells,
  meanColumn,
  numberCell,
  percentCell,
  splitLabel,
  variantCell,
} from "../cells.ts";
import { estimates, splitsOf, variantsOf } from "../estimate.ts";
import { type Experiment, metricName } from "../experiment.ts";
import type { Cell, Column, Table } from "../model.ts";
import { PUBLISHED_SPLITS, publishedAccuracy } from "../published.ts";
import { type GroupScores, type Scores, topAnswer, topAnswerShare } from "../scores.ts";

const RECALLED =
  "Published: Hoang, Wiseman and Rush (2018). Most of these figures are recalled, not copied, and are consistent with the published p-values. Only 59.23, 60.22 and 79.40 were read in later papers and tables. Check them before citing.";

const KINDS = new Map([
  ["name", "A name"],
  ["other", "Another word"],
  ["absent", "Not in the passage"],
  ["nominal", "Nominal"],
  ["pronominal", "Pronominal"],
]);

export function accuracyTable(experiment: Experiment): Table {
  const variants = variantsOf(experiment);
  const splits = splitsOf(experiment);
  const ours = splits.flatMap((split): [Column, Cell[]][] => {
    const found = estimates(experiment, split, topAnswer);
    const group = splitLabel(split);
    return [
      [meanColumn("Accuracy", group), meanCells(found)],
      [intervalColumn(group), found.map(intervalCell)],
    ];
  });
  const published = PUBLISHED_SPLITS.map((split): [Column, Cell[]] => [
    { label: splitLabel(split), group: publishedLabel(experiment) },
    variants.map((variant) => percentCell(publishedAccuracy(experiment.data, variant, split))),
  ]).filter(([, cells]) => cells.some(({ values }) => values?.length));
  const seeds = estimates(experiment, splits[0], topAnswer).map((one) => numberCell(one?.replicates ?? 0));
  return {
    type: "table",
    id: "accuracy",
    title: "Accuracy",
    ...byColumn([
      [{ label: "Model", words: true }, variants.map(variantCell)],
      [{ label: "Seeds" }, seeds],
      ...ours,
      ...published,
    ]),
    notes: [
      ...methodNotes(experiment),
      ...(published.length > 0 ? [...comparisonNotes(experiment), RECALLED] : []),
    ],
  };
}

/** Readers by the kind of answer; rankers by shell noun or by the kind of anaphor. */
export function kindTables(experiment: Experiment): Table[] {
  const byNoun = experiment.data === "shell-nouns";
  const groupsOf = (scores: Scores): Map<string, GroupScores> =>
    new Map([...scores.byAnswerKind, ...(byNoun ? scores.byShellNoun : scores.byAnaphorType)]);
  const known = [...KINDS.keys()];
  const filled = splitsOf(experiment).flatMap((split) => {
    const scores = experiment.runs.flatMap(({ evaluations }) => evaluations.get(split)?.scores ?? []);
    const kinds = distinct(scores.flatMap((one) => [...groupsOf(one).keys()]));
    return kinds
      .sort((a, b) => known.indexOf(a) - known.indexOf(b))
      .map((kind): [Column, Cell[]] => {
        const found = estimates(experiment, split, (all) => {
          const group = groupsOf(all).get(kind);
          return group && { examples: group.examples, share: topAnswerShare(group) };
        });
        const size = found.find((one) => one)?.examples ?? 0;
        const label = `${KINDS.get(kind) ?? kind} (${size.toLocaleString("en")})`;
        return [meanColumn(label, splitLabel(split)), meanCells(found)];
      });
  });
  if (filled.length === 0) return [];
  const metric = metricName(experiment);
  const reader = metric === "Accuracy";
  return [
    {
      type: "table",
      id: "kinds",
      title: `${metric} by ${reader ? "kind of answer" : byNoun ? "shell noun" : "kind of anaphor"}`,
      ...byColumn([[{ label: "Model", words: true }, variantsOf(experiment).map(variantCell)], ...filled]),
      notes: [
        "Percent, with the number of examples in brackets.",
        ...(reader
          ? ["A reader points at a word of the passage, so it cannot give an answer that is not there."]
          : []),
      ],
    },
  ];
}
