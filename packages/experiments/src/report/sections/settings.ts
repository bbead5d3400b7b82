import type { Config, RankerConfig, ReaderConfig } from "@referent/models";
import { publishedLabel } from "../caveats.ts";
import { byColumn, EMPTY, numberCell, variantCell } from "../cells.ts";
import { variantsOf } from "../estimate.ts";
import { type Experiment, isRanker, type Run, taskOf } from "../experiment.ts";
import type { Cell, Column, Table } from "../model.ts";
import { PUBLISHED_RANKERS } from "../published.ts";

/** False where the part that the setting belongs to is switched off. */
type Setting<C> = [label: string, value: (config: C) => number | false, group?: string];

const RANKER: Setting<RankerConfig>[] = [
  ["h_lstm", (config) => config.lstmUnits],
  ["h_ffl1", (config) => config.ffl1 && config.ffl1Units],
  ["h_ffl2", (config) => config.ffl2 && config.ffl2Units],
  ["d_tag", (config) => (config.tag || config.cut) && config.tagDim],
  ["g", (config) => config.clip],
  ["f_w", (config) => config.minCount],
  ["r", (config) => config.l2],
  ["LSTM", (config) => config.keepLstm, "Keep rates"],
  ["input", (config) => config.keepInput, "Keep rates"],
  ["ffl1", (config) => config.ffl1 && config.keepFfl1, "Keep rates"],
  ["ffl2", (config) => config.ffl2 && config.keepFfl2, "Keep rates"],
];

const READER: Setting<ReaderConfig>[] = [
  ["Width", (config) => config.dim],
  ["Dropout", (config) => config.dropout],
  ["Learning rate", (config) => config.learningRate],
  ["Clip", (config) => config.clip],
];

const SETTINGS = new Map<string, unknown>([
  ["reader", READER],
  ["ranker", RANKER],
]) as Map<string, Setting<Config>[]>;

const RANKER_NOTE =
  "h, d: widths. g: the largest norm of the gradient. f_w: rarer words are unknown. r: the weight of the L2 penalty. A dash is a part that is switched off.";
const PUBLISHED_NOTE =
  "Published: the paper's row for the preset, at its sizes and with its vocabulary. Both counts include frozen word vectors.";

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
  const ranker = isRanker(experiment);
  const settings = (SETTINGS.get(taskOf(experiment)) ?? []).map(([label, of, group]) =>
    column(
      label,
      ({ record }) => {
        const value = of(record.config);
        return value === false ? undefined : value;
      },
      group,
    ),
  );
  const paper = publishedLabel(experiment);
  const published = [
    column("Parameters", ({ preset = "" }) => PUBLISHED_RANKERS.get(preset)?.parameters, paper),
    column("Best epoch", ({ preset = "" }) => PUBLISHED_RANKERS.get(preset)?.bestEpoch, paper),
  ].filter(([, cells]) => cells.some((cell) => cell !== EMPTY));
  return {
    type: "table",
    id: "hyperparameters",
    title: "Hyperparameters and training",
    ...byColumn([
      [{ label: "Model", words: true }, runs.map(({ variant }) => variantCell(variant))],
      ...settings,
      column("Parameters", ({ record }) => record.parameters, "Training"),
      column("Epoch time (s)", ({ record }) => record.secondsPerEpoch, "Training"),
      column("Best epoch", ({ record }) => record.best?.epoch, "Training"),
      ...published,
    ]),
    notes: [
      "Each model's first run. Epoch time leaves out loading and validation.",
      ...(ranker ? [RANKER_NOTE] : []),
      ...(published.length > 0 ? [PUBLISHED_NOTE] : []),
    ],
  };
}
