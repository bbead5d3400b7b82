import { basename, join } from "node:path";
import { distinct } from "@referent/common";
import { call, keyOf, type PlannedJob } from "@referent/experiments/jobs";
import {
  type DataFile,
  evaluation,
  type Fold,
  type Grid,
  type GridJob,
  planGrid,
  RESULTS_FILE,
  training,
} from "@referent/experiments/node";
import type { CodeKey } from "./code.ts";
import comparison from "./jobs/compare.ts";
import preparation from "./jobs/examples.ts";
import reporting from "./jobs/report.ts";
import type { Menu, Recipe } from "./recipes.ts";

export const TASKS = ["prepare", "train", "evaluate", "compare", "report"] as const;

/** What is cached of a run. Not the checkpoint, which is three times the model's size and of no use once it is over. */
export const RUN_OUTPUTS = ["run.json", "metrics.jsonl", "documents.json", "best/*"];

export const COMPARISON_FILE = "comparison.txt";
export const REPORT_FOLDER = "report";
/** turbo restores a task's outputs over whatever is there, so the task writes here, and users get a copy. */
export const CACHED_REPORT_FOLDER = ".report";

/** A job of the pipeline. It is redone only if its `key`, or that of a job that it needs, is new. */
export interface Step extends PlannedJob {
  task: (typeof TASKS)[number];
  /** Its label without the task. */
  subject: string;
}

const step = (task: Step["task"], subject: string, job: Omit<PlannedJob, "label">): Step => ({
  ...job,
  task,
  subject,
  label: `${task} ${subject}`,
});

export interface PlannedExperiment extends Omit<Grid, "folds" | "code"> {
  menu: Menu;
}

export interface Inputs {
  out: string;
  code: CodeKey;
  /** The hash of each source's content, by its path. */
  hashes: Map<string, string>;
}

export const sourcesOf = ({ sources, trees }: Recipe): string[] => [...sources, ...(trees ? [trees] : [])];

export const recipesOf = ({ folds, vectors }: Menu): Recipe[] =>
  [...folds.flatMap(({ splits }) => Object.values(splits)), vectors].flatMap((recipe) => recipe ?? []);

/** The key depends on what the sources hold and are called, since ids follow names, but not on where they lie. */
function prepareStep(recipe: Recipe, { out, code, hashes }: Inputs): Step & { file: DataFile } {
  const { name, command, options, innerArchive, books, part, held } = recipe;
  const sources = sourcesOf(recipe).map((path) => [basename(path), hashes.get(path)]);
  const split = part ? [{ command: "split" }] : [];
  const program = code(preparation, { command: command[0] }, ...split);
  const key = keyOf([command, options, innerArchive, books, part && [held], sources, program]);
  const extension = command.includes("vectors") ? ".txt" : ".jsonl.gz";
  const target = join(out, "data", `${name}-${key}${part ? "" : extension}`);
  const log = join(out, "data", `${name}-${key}.log`);
  return {
    ...step("prepare", name, {
      ...call(preparation, { recipe, target, log }),
      name: `prepare-${name}-${key}`,
      key,
      needs: [],
      outputs: [part ? join(target, "*.jsonl") : target, log],
    }),
    file: part ? { path: join(target, `${part}.jsonl`), key: keyOf([key, part]) } : { path: target, key },
  };
}

/** Training and evaluation are cached apart, so that a new test file trains nothing. */
function runSteps(
  run: GridJob,
  experiment: string,
  makersOf: (...paths: string[]) => string[],
): [Step, Step] {
  const [key, subject] = [basename(run.folder), `${experiment} ${run.label}`];
  const train = step("train", subject, {
    ...call(training, run),
    name: `train-${experiment}-${key}`,
    key,
    needs: makersOf(run.train, run.valid, run.vectors ?? ""),
    outputs: RUN_OUTPUTS.map((path) => join(run.folder, path)),
  });
  const evaluate = step("evaluate", subject, {
    ...call(evaluation, run),
    name: `evaluate-${experiment}-${key}`,
    key,
    needs: [train.name, ...makersOf(...run.evaluations.map(({ examples }) => examples))],
    outputs: run.evaluations.flatMap(({ predictions, scores }) => [predictions, scores]),
  });
  return [train, evaluate];
}

function experimentSteps({ menu, ...grid }: PlannedExperiment, inputs: Inputs): Step[] {
  const { heading } = grid;
  const folder = join(inputs.out, heading.name);
  const prepared = new Map(recipesOf(menu).map((recipe) => [recipe, prepareStep(recipe, inputs)]));
  const makersOf = (...paths: string[]): string[] =>
    distinct([...prepared.values()].filter(({ file }) => paths.includes(file.path)).map(({ name }) => name));
  const folds = menu.folds.map(({ name, splits }): Fold => {
    const files = Object.entries(splits).flatMap(([split, recipe]) =>
      recipe ? [[split, prepared.get(recipe)?.file]] : [],
    );
    return { name, splits: Object.fromEntries(files) };
  });
  const vectors = menu.vectors ? prepared.get(menu.vectors)?.file : grid.vectors;
  const runs = planGrid({ ...grid, folds, vectors, code: inputs.code(training, evaluation) }, folder);
  const pairs = runs.map((run) => runSteps(run, heading.name, makersOf));
  const file = join(folder, COMPARISON_FILE);
  const compare = step("compare", heading.name, {
    ...call(comparison, { heading, runs, folder, file }),
    name: `compare-${heading.name}`,
    key: keyOf([
      heading,
      runs.map((run) => basename(run.folder)),
      inputs.code(comparison, { command: "experiment" }),
    ]),
    needs: pairs.map(([, evaluate]) => evaluate.name),
    outputs: [join(folder, RESULTS_FILE), file],
  });
  return [...prepared.values(), ...pairs.flat(), compare];
}

/** Every step of a pipeline, each after those that it needs. Experiments share the steps that they have in common. */
export function planSteps(experiments: PlannedExperiment[], inputs: Inputs): Step[] {
  const planned = experiments.flatMap((one) => experimentSteps(one, inputs));
  const steps = [...new Map(planned.map((one) => [one.name, one])).values()];
  const paths = experiments.map(({ heading }) => join(inputs.out, heading.name));
  const out = join(inputs.out, CACHED_REPORT_FOLDER);
  const report = step("report", "all experiments", {
    ...call(reporting, { paths, out }),
    name: "report",
    key: inputs.code(reporting),
    needs: steps.filter(({ task }) => task === "compare").map(({ name }) => name),
    outputs: [join(out, "**")],
  });
  return [...steps, report];
}
