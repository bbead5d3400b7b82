import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { Grid, GridChanges, Results, Standing } from "@referent/experiments/node";
import { command, notice, print, wholeNumber } from "../command.ts";
import { count, percent, points, table } from "../format.ts";
import { type JobsOptions, watchJobs, withJobOptions } from "../jobs.ts";
import { settingsOf } from "../set-option.ts";

type Options = JobsOptions & Omit<GridChanges, "set">;

const list = (text: string): string[] => text.split(",").map((item) => item.trim());

function testCells({ comparisons, overSeeds }: Standing, variant: string): string[] {
  const isOwn = ({ system }: { system: string }): boolean => system === variant;
  const pCell = (p: number): string => (p < 0.001 ? "<0.001" : p.toFixed(3));
  if (overSeeds)
    return overSeeds.filter(isOwn).flatMap(({ difference, p }) => [points(difference), pCell(p)]);
  return comparisons.filter(isOwn).flatMap(({ b, c, p }) => [count(b), count(c), pCell(p)]);
}

function describeStanding(standing: Standing): string[] {
  const {
    split,
    pooled,
    fold = pooled && "all folds",
    examples,
    metric,
    scores,
    comparisons,
    overSeeds,
    seed,
  } = standing;
  const seeds = scores.some((score) => score.count > 1);
  const against = (overSeeds ?? comparisons)[0]?.against;
  const rows = scores.map(({ variant, mean, standardDeviation, interval }) => {
    const spread = standardDeviation === null ? "" : ` ± ${(100 * standardDeviation).toFixed(2)}`;
    return [
      `  ${variant}`,
      percent(mean) + spread,
      ...(interval ? [interval.map(percent).join("–")] : []),
      ...testCells(standing, variant),
    ];
  });
  const heading = [
    `${fold === undefined ? "" : `${fold}, `}${split} (${count(examples)})`,
    seeds ? `mean ${metric} ± SD` : metric,
    ...(pooled ? [`95% interval${seeds ? `, seed ${seed}` : ""}`] : []),
    ...(against && overSeeds ? ["points", `p against ${against}, over seeds and examples`] : []),
    ...(against && !overSeeds ? ["won", "lost", `McNemar p against ${against}`] : []),
  ];
  return table([heading, ...rows]);
}

function describe({
  name,
  scale,
  sample,
  notes = [],
  runs,
  standings,
}: Results & { standings: Standing[] }): string[] {
  const source = sample ? ", on the model-written sample" : scale ? `, at ${scale} scale` : "";
  const failures = runs
    .filter(({ status }) => status === "failed")
    .map(
      ({ variant, fold, seed, error }) =>
        `Failed: ${variant}${fold ? `, ${fold}` : ""}, seed ${seed}: ${error}`,
    );
  const isOneSeed = standings.some(({ comparisons, overSeeds }) => comparisons.length > 0 && !overSeeds);
  const caveat = isOneSeed
    ? ["With one seed, these tests compare single models and not the variants. Add --seeds 1,2,3."]
    : [];
  return [`${name}${source}`, ...notes, ...standings.flatMap(describeStanding), ...caveat, ...failures];
}

async function preview(grid: Grid, out: string, options: Options): Promise<void> {
  const { previewExperiment } = await import("@referent/experiments/node");
  const jobs = (await previewExperiment(grid, out)).map(({ job, done }) => ({ ...job, done }));
  const left = jobs.filter(({ done }) => !done).length;
  print(options, { name: grid.heading.name, out, jobs }, [
    ...table([
      ["Job", "State", "Run folder"],
      ...jobs.map(({ label, done, folder }) => [
        label,
        done ? "done" : existsSync(folder) ? "begun" : "new",
        relative(out, folder),
      ]),
    ]),
    `${left} of ${jobs.length} jobs would run, in ${out}.`,
  ]);
}

async function run(source: string, options: Options): Promise<void> {
  const experiments = await import("@referent/experiments/node");
  if (
    existsSync(join(source, experiments.RESULTS_FILE)) &&
    Object.keys(options).every((key) => key === "json" || key === "queue")
  ) {
    const summary = await experiments.summariseExperiment(source);
    return print(options, summary, describe(summary));
  }
  const grid = await experiments.readGrid(source, { ...options, set: await settingsOf(options) });
  const out = options.out ?? join("runs", grid.heading.name);
  if (options.dryRun) return preview(grid, out, options);

  const { entryOf, headlineOf } = await import("@referent/models");
  const { runs } = await watchJobs((watcher) =>
    experiments.runExperiment(grid, {
      ...options,
      ...watcher,
      out,
      onResult({ label, config }, { error, evaluations }, left) {
        if (error !== undefined) return watcher.onNotice(`${label}: failed: ${error}`);
        const { metrics } = entryOf({ task: String(config.task) });
        const scores = Object.entries(evaluations).map(
          ([split, one]) =>
            `${percent(headlineOf(metrics, one.scores).score)} on ${split === "valid" ? "validation" : split}`,
        );
        watcher.onNotice(`${label}: ${scores[0] ?? "trained"}; ${left} to go`);
      },
    }),
  );
  const summary = await experiments.summariseExperiment(out);
  print(options, { ...summary, out }, runs.length > 0 ? describe(summary) : ["No job has ended yet."]);
  if (runs.length > 0)
    notice(`The results are in ${out}. \`referent report\` turns them into tables and plots.`);
  if (runs.some(({ status }) => status === "failed")) process.exitCode ??= 1;
}

export const experiment = withJobOptions(
  command(
    "experiment",
    "train and compare a grid of variants, seeds and folds",
    "experiment grid.yaml --dry-run",
    "experiment lambada-variants --train train.jsonl --valid valid.jsonl --set dim=64 --seeds 1,2,3",
    "experiment anaphora-ablation --train examples.jsonl --folds 5 --jobs 4",
    "experiment runs/lambada-variants",
  )
    .argument(
      "<file>",
      "a YAML grid; a ready one: lambada-variants, cbt-variants, lambada-features, cbt-features, shell-nouns-ablation or anaphora-ablation; or, alone, an output folder to show",
    )
    .option("--only <variants>", "run just these, such as attsum,attsum-feat", list)
    .option("--seeds <numbers>", "such as 1,2,3", (text) => list(text).map(wholeNumber))
    .option("--test <file>", "more examples to evaluate on, which choose nothing")
    .option("--folds <folder>", "cross-validate: a number of folds, or the folder from `split --folds`"),
).action(run);
