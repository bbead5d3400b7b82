import { type Config, idleKeys, type RankerConfig, type ReaderConfig } from "@referent/models";
import { publishedLabel } from "../caveats.ts";
import { byColumn, EMPTY, numberCell, variantCell } from "../cells.ts";
import { variantsOf } from "../estimate.ts";
import { type Experiment, isRanker, type Run, taskOf } from "../experiment.ts";
import type { Cell, Column, Table } from "../model.ts";
import { PUBLISHED_RANKERS } from "../published.ts";

/** False where the part that the setting belongs to is switched off. */
type Setting<C> = [label: string, value: (config: C) => number | false, group?: string];

type NumberKey = {
  [Key in keyof RankerConfig]: RankerConfig[Key] extends number ? Key : never;
}[keyof RankerConfig];

const used =
  (key: NumberKey, ...parts: ("tag" | "cut" | "ffl1" | "ffl2")[]) =>
  (config: RankerConfig): number | false =>
    !idleKeys(config).includes(key) &&
    (parts.length === 0 || parts.some((part) => config[part])) &&
    config[key];

const RANKER: Setting<RankerConfig>[] = [
  ["h_lstm", used("lstmUnits")],
  ["h_ffl1", used("ffl1Units", "ffl1")],
  ["h_ffl2", used("ffl2Units", "ffl2")],
  ["d_tag", used("tagDim", "tag", "cut")],
  ["g", used("clip")],
  ["f_w", used("minCount")],
  ["r", used("l2")],
  ["Learning rate", used("learningRate")],
  ["LSTM", used("keepLstm"), "Keep rates"],
  ["input", used("keepInput"), "Keep rates"],
  ["ffl1", used("keepFfl1", "ffl1"), "Keep rates"],
  ["ffl2", used("keepFfl2", "ffl2"), "Keep rates"],
  ["cues", used("keepCues"), "Keep rates"],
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
      ...(ranker ? [RANKER_NOTE] : []),
      ...(published.length > 0 ? [PUBLISHED_NOTE] : []),
    ],
  };
}
