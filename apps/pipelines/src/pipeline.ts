import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { UsageError } from "@referent/common";
import { fingerprint } from "@referent/common/node";
import { dataFile, type LocalOptions, shareCores } from "@referent/experiments/node";
import { copyReport } from "@referent/report/node";
import { type CodeKey, codeKeys, inRepository } from "./code.ts";
import { findCorpora, isSample } from "./data-folder.ts";
import { referent } from "./jobs/referent.ts";
import {
  CACHED_REPORT_FOLDER,
  COMPARISON_FILE,
  type PlannedExperiment,
  planSteps,
  REPORT_FOLDER,
  recipesOf,
  type Step,
  sourcesOf,
  TASKS,
} from "./plan.ts";
import { EXPERIMENTS, learntVectors } from "./recipes.ts";
import { EXPERIMENT_NAMES, type ExperimentName, readScale, type Scale, scaledVariants } from "./scale.ts";
import { runWithTurbo, type State } from "./turbo/run.ts";
import { claimFolder } from "./turbo/workspace.ts";

export interface PipelineOptions extends LocalOptions {
  /** By default, the built-in sample. */
  data?: string;
  /** A name or a file. By default `sample`, or `quick` for a data folder. */
  scale?: string;
  out?: string;
  only?: ExperimentName[];
  /** The last task to run. */
  until?: (typeof TASKS)[number];
  dryRun?: boolean;
  onNotice?(message: string): void;
}

export interface PipelineResult {
  out: string;
  scale: string;
  sample: boolean;
  steps: { task: Step["task"]; label: string; state: State }[];
  /** Each experiment's scores and tests, as text. */
  comparisons: string[];
  report?: string;
}

async function generateSample(out: string, code: CodeKey): Promise<string> {
  const folder = join(out, "data", `sample-${code({ command: "sample" })}`);
  if (!existsSync(folder)) await referent(["sample", "--out", folder]);
  return folder;
}

/** The experiments that both the scale and the data folder provide for. */
async function planExperiments(
  data: string,
  scale: Scale,
  { only, onNotice }: PipelineOptions,
): Promise<PlannedExperiment[]> {
  const [found, sample] = [await findCorpora(data), await isSample(data)];
  const experiments: PlannedExperiment[] = [];
  const lacking: string[] = [];
  for (const name of EXPERIMENT_NAMES.filter((name) => only?.includes(name) ?? scale.value[name])) {
    const { grid, needs, menu: menuOf } = EXPERIMENTS[name];
    const sizes = scale.value[name];
    const menu = sizes && menuOf(found, sizes);
    if (!sizes || !menu) {
      lacking.push(`${name} needs ${sizes ? needs : "a section in the scale's file"}.`);
      continue;
    }
    const vectors = sizes.vectors && found.vectors ? await dataFile(found.vectors) : undefined;
    const novels = sizes.vectors === "learnt" && !vectors ? found.gutenbergNovels : undefined;
    const how = novels ? "from the novels first" : "with the model";
    const noVectors =
      sizes.vectors && !vectors
        ? [`Word vectors are learnt ${how}, since glove.6B.100d.txt was not found.`]
        : [];
    // Which corpus stands in for which would mislead, where all are made up.
    const notes = sample ? undefined : [...menu.notes, ...noVectors];
    experiments.push({
      heading: { name, data: name, scale: scale.name, sample: sample || undefined, notes },
      variants: await scaledVariants(scale, name, sizes, grid),
      seeds: sizes.seeds,
      vectors,
      menu: novels ? { ...menu, vectors: learntVectors(novels) } : menu,
    });
  }
  if (experiments.length === 0 || (only && lacking.length > 0)) {
    throw new UsageError({
      code: "CORPORA_MISSING",
      file: data,
      cause: "the corpora for these experiments are not here",
      remedy: lacking.join("\n  ") || "Give the scale's file a section for an experiment.",
    });
  }
  for (const line of lacking) onNotice?.(`Skipped: ${line}`);
  return experiments;
}

/** From corpora to a report, redoing only what has changed. */
export async function runPipeline(options: PipelineOptions): Promise<PipelineResult> {
  const { until = "report", dryRun, onNotice } = options;
  const scale = await readScale(options.scale ?? (options.data === undefined ? "sample" : "quick"));
  const out = resolve(options.out ?? inRepository(`runs/${scale.name}`));
  if (options.data === undefined) claimFolder(out);
  const code = await codeKeys();
  const data = options.data ?? (await generateSample(out, code));
  const experiments = await planExperiments(data, scale, options);

  // turbo cannot see files outside its workspace, so their content is hashed here.
  const paths = new Set(experiments.flatMap(({ menu }) => recipesOf(menu).flatMap(sourcesOf)));
  const hashes = new Map(
    await Promise.all([...paths].map(async (path) => [path, await fingerprint(path)] as const)),
  );
  const tasks: string[] = TASKS.slice(0, TASKS.indexOf(until) + 1);
  const steps = planSteps(experiments, { out, code, hashes }).filter(({ task }) => tasks.includes(task));

  const { jobs, threads } = shareCores(
    options,
    steps.filter(({ task }) => task === "train").length || undefined,
  );

  const sample = experiments[0].heading.sample ?? false;
  onNotice?.(
    `${steps.length} tasks at ${scale.name} scale, on ${sample ? "the model-written sample" : data}, ${jobs} at a time.`,
  );
  const states = await runWithTurbo(steps, { ...options, out, threads, concurrency: jobs });

  const made = (task: Step["task"], file: string): string[] =>
    !dryRun && tasks.includes(task) && existsSync(file) ? [file] : [];
  const cached = join(out, CACHED_REPORT_FOLDER);
  if (made("report", join(cached, "report.html")).length > 0)
    await copyReport(cached, join(out, REPORT_FOLDER));
  const comparisons = experiments.flatMap(({ heading }) =>
    made("compare", join(out, heading.name, COMPARISON_FILE)),
  );
  return {
    out,
    scale: scale.name,
    sample,
    steps: steps.map(({ task, subject }, i) => ({ task, label: subject, state: states[i] })),
    comparisons: comparisons.map((file) => readFileSync(file, "utf8")),
    report: made("report", join(out, REPORT_FOLDER, "report.html"))[0],
  };
}
