import { resolve } from "node:path";
import { seeded } from "@referent/common";
import type { Study, Trial } from "@referent/report/node";
import type { Config } from "referent/node";
import { JOB_FORMAT_VERSION, keyOf } from "../jobs/job.ts";
import type { PlannedJob } from "../jobs/planned-job.ts";
import { planModelRun } from "../jobs/types/model.ts";
import { hurdlesOf } from "./pruning.ts";
import { randomSampler } from "./random.ts";
import type { Search } from "./search-file.ts";
import { tpeSampler } from "./tpe.ts";

const SAMPLERS = { random: randomSampler, tpe: tpeSampler() };

/** The next trial, which follows from the seed and the trials so far. */
export function propose({ sampler, space, seed }: Search, trials: readonly Trial[]): Trial {
  const number = trials.length + 1;
  // Trials under way count as poor ones, which steers those that start together apart.
  const seen = trials.map(({ parameters, status, score }) => ({
    parameters,
    score: status === "finished" ? score : null,
  }));
  const parameters = SAMPLERS[sampler](space, seen, seeded(seed, "trial", number));
  const folder = `runs/trial-${number}-${keyOf(parameters)}`;
  return { number, parameters, status: "running", score: null, folder, curve: [] };
}

/** `config` is the search's, with the trial's parameters on top. */
export function planTrial(
  search: Search,
  trial: Trial,
  config: Config,
  study: Study,
  out: string,
): PlannedJob {
  return planModelRun({
    formatVersion: JOB_FORMAT_VERSION,
    label: `trial ${trial.number}`,
    folder: resolve(out, trial.folder),
    config,
    seed: search.seed,
    train: search.train.path,
    valid: search.valid.path,
    vectors: search.vectors?.path,
    minutes: search.minutes,
    evaluations: [],
    hurdles: search.pruning ? hurdlesOf(study.trials, search.pruning) : undefined,
  });
}
