import { publishedLabel } from "../caveats.ts";
import { byColumn, EMPTY, numberCell, variantCell } from "../cells.ts";
import { variantsOf } from "../estimate.ts";
import { type Experiment, type Run, reportingOf } from "../experiment.ts";
import type { Cell, Column, Table } from "../model.ts";
import { PUBLISHED_RANKERS } from "../published.ts";

const PUBLISHED_NOTE =
  "Published: as read in the paper's row for the preset, at its sizes and with its vocabulary. Both counts include frozen word vectors.";

const hasValues = ([, cells]: [Column, Cell[]]): boolean => cells.some((cell) => cell !== EMPTY);

/** Each variant's run of the lowest seed. */
export function firstRuns(experiment: Experiment): Run[] {
  const bySeed = experiment.runs.toSorted((a, b) => a.seed - b.seed);
  return variantsOf(experiment).flatMap((name) => bySeed.find(({ variant }) => variant === name) ?? []);
}

export function settingsTable(experiment: Experiment): Table {
  const runs = firstRuns(experiment);
  const column = (
    label: string,
    value: (run: Run) => number | undefined,
    group?: string,
  ): [Column, Cell[]] => [{ label, group }, runs.map((run) => numberCell(value(run)))];
  const { settings: declared = [], settingsNote } = reportingOf(experiment);
  const settings = declared.map(({ label, of, group }) =>
    column(label, ({ record }) => of(record.config), group),
  );
  const paper = publishedLabel(experiment);
  const published = [
    column("Parameters", ({ preset = "" }) => PUBLISHED_RANKERS.get(preset)?.parameters, paper),
    column("Best epoch", ({ preset = "" }) => PUBLISHED_RANKERS.get(preset)?.bestEpoch, paper),
  ].filter(hasValues);
  return {
    type: "table",
    id: "hyperparameters",
    title: "Hyperparameters and training",
    ...byColumn([
      [{ label: "Model", words: true }, runs.map(({ variant }) => variantCell(variant))],
      ...settings.filter(hasValues),
      column("Parameters", ({ record }) => record.parameters, "Training"),
      column("Epoch time (s)", ({ record }) => record.secondsPerEpoch, "Training"),
      column("Best epoch", ({ record }) => record.best?.epoch, "Training"),
      ...published,
    ]),
    notes: [
      "Each model's first run. Epoch time leaves out loading and validation.",
      ...(settingsNote ? [settingsNote] : []),
      ...(published.length > 0 ? [PUBLISHED_NOTE] : []),
    ],
  };
}
