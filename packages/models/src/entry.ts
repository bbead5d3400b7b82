import type { Place } from "@referent/common";
import type { ExampleKindName } from "@referent/corpus";
import type { z } from "zod";
import type { Metric } from "./metrics.ts";
import type { Study } from "./study.ts";
import type { PredictionRecord, Task } from "./task.ts";
import type { TrainingConfig } from "./training-config.ts";

export type TaskConfig = TrainingConfig & { task: string };

/** A line of text, or a table as rows of cells whose first row holds the headings. */
export type Description = (string | string[][])[];

/** A task's description of itself. It is all that the API, grids, searches and reports know of the task. */
export interface TaskEntry<Config extends TaskConfig = TaskConfig, Scores extends object = object> {
  /** The `task` key of its configs. */
  name: Config["task"];
  schema: z.ZodType<Config>;
  /** Configs by name. Each may leave out what the schema has a default for. */
  presets: Record<string, object>;
  /** The symbol lists in its model folders. */
  vocabularies(config: Config): string[];
  /** The kind of example that it learns from and is scored on. */
  examples: ExampleKindName;
  /** Other tasks whose models `--init` may name, since it shares weights with them. */
  startsFrom?: readonly string[];
  /** The annotator whose work its cloze examples must carry, if it reads any. */
  annotator?(config: Config): string | undefined;
  /** The pretrained name or folder of a trained model that its network builds on. */
  partner?(config: Config): string;
  /** The tasks that it answers who is who with. Each document example reaches it with their pretrained models' work. */
  peers?: readonly ("coref" | "cast" | "speakers")[];
  task: Task<Config, unknown, unknown, PredictionRecord, Scores>;
  /** The first that has a value is the task's `headline`. */
  metrics: Metric[];
  /** What `referent evaluate` prints. */
  describe(scores: Scores): Description;
  /** The `number`th example in CoNLL-U for outside scorers: with a prediction, or without one as the key. */
  conllu?(example: unknown, prediction: PredictionRecord | undefined, number: number): string;
  /** For a task whose predictions name it as their `task`, and describe whole documents. */
  pooling?: Pooling;
  /** For `referent score` and `referent errors`. */
  study?: Study;
  /** What shows that training collapsed, if these scores do. Such a run is no result. */
  collapse?(scores: Scores): string | undefined;
  /** The keys that have no effect on this config, which a search must not vary. */
  idle?(config: Config): IdleKeys;
  report?: Reporting<Config>;
}

/** How `compare` resamples documents: the headline as a function of counts that add up over them. */
export interface Pooling {
  /** Checks a prediction that was read from a file. */
  countsOf(prediction: unknown, place: Place): number[];
  headline(predictions: object[]): { name: string; of(totals: ArrayLike<number>): number };
}

export interface IdleKeys {
  keys: readonly string[];
  /** The keys that decide which others are idle. A search that varies one of them may vary any. */
  decidedBy: readonly string[];
  /** Completes "has no effect on": "a ranker with cues". */
  model: string;
}

/** What a report shows besides the metrics and the learning curves. */
export interface Reporting<Config> {
  /** The headline is the share of predictions that are `correct`, so runs can be compared example by example. */
  rightOrWrong?: boolean;
  /** Explains the metrics and their baselines, under the table of scores. */
  metricNotes?: string[];
  /** The first that the scores have is shown. */
  breakdowns?: Breakdown[];
  /** Columns of the table of hyperparameters. */
  settings?: Setting<Config>[];
  settingsNote?: string;
  /** Why this config's training loss cannot be compared with that of others, if it cannot. */
  lossNote?(config: Config): string | undefined;
  /** Explains the shading of the passages on which two models disagree. */
  passageNote?: string;
}

/** Scores for groups of examples. Each group has `examples`, and the headline under its usual key. */
export interface Breakdown {
  /** Completes "Accuracy by": "kind of answer". */
  by: string;
  /** Where the scores keep the groups, by name. */
  key: string;
  /** Show it only for an experiment on this data set. */
  dataSet?: string;
  /** Headings for the groups' names, in the order to show them. */
  labels?: Record<string, string>;
  note?: string;
}

export interface Setting<Config> {
  label: string;
  /** A heading shared with the columns beside it. */
  group?: string;
  /** Undefined where the part that it belongs to is switched off. */
  of(config: Config): number | undefined;
}
