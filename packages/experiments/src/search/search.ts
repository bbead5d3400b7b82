import { join } from "node:path";
import { UsageError } from "@referent/common";
import { withLock, writeAtomic, writeJson } from "@referent/common/node";
import { STUDY_FILE, STUDY_FORMAT_VERSION, type Study, studySchema, type Trial } from "@referent/report/node";
import { type Config, resolveConfig } from "referent/node";
import { stringify } from "yaml";
import { failure, keyOf, type Outcome } from "../jobs/job.ts";
import type { PlannedJob } from "../jobs/planned-job.ts";
import { readCurve } from "../jobs/run-job.ts";
import { type DispatchOptions, inTurn, runJobs, withRunner } from "../jobs/run-jobs.ts";
import { RUNNING_JOBS, readEarlier } from "../stored.ts";
import { planTrial, propose } from "./plan.ts";
import type { Search } from "./search-file.ts";

export interface SearchOptions extends DispatchOptions {
  out: string;
  onTrial?(trial: Trial): void;
}

export interface SearchResult extends Study {
  /** The finished trial with the best validation score. `file` holds its whole config, for `train`. */
  best: (Trial & { config: Config; file: string }) | null;
}

/** TPE and pruning learn from finished trials, so a queue is not given all of them at once. */
const QUEUED_AT_ONCE = 4;

/** The study in `out` if it is this search's, or a new one. */
async function openStudy(search: Search, out: string): Promise<Study> {
  const { name, sampler, space, config, seed, train, valid, vectors, minutes } = search;
  const parts = {
    config,
    space,
    sampler,
    seed,
    minutes,
    train: train.key,
    valid: valid.key,
    vectors: vectors?.key,
  };
  const basis = Object.fromEntries(
    Object.entries(parts).map(([part, value]) => [part, keyOf(value ?? null)]),
  );
  const earlier = await readEarlier(out, STUDY_FILE, studySchema);
  if (!earlier) return { formatVersion: STUDY_FORMAT_VERSION, name, sampler, space, basis, trials: [] };
  const changed = Object.keys(basis).filter((part) => earlier.basis[part] !== basis[part]);
  if (changed.length === 0) return earlier;
  throw new UsageError({
    code: "STUDY_MISMATCH",
    file: join(out, STUDY_FILE),
    cause: `this study differs in its ${changed.join(", ")}, so its trials cannot be compared with new ones`,
    remedy: "Resume with the same settings and data, or choose another --out.",
  });
}

async function writeBest(search: Search, { trials }: Study, out: string): Promise<SearchResult["best"]> {
  const [trial] = trials
    .filter(({ status }) => status === "finished")
    .sort((a, b) => Number(b.score) - Number(a.score));
  if (!trial) return null;
  const [config, file] = [await resolveConfig(search.config, trial.parameters), join(out, "best.yaml")];
  await writeAtomic(file, stringify(config), { overwrite: true });
  return { ...trial, config, file };
}

/** The trials that would run next if none ended first. It changes nothing. */
export async function previewSearch(search: Search, out: string): Promise<Study> {
  const study = await openStudy(search, out);
  while (study.trials.length < search.trials) study.trials.push(propose(search, study.trials));
  return study;
}

async function runTrials(search: Search, options: SearchOptions): Promise<SearchResult> {
  const { out } = options;
  const study = await openStudy(search, out);
  const { trials } = study;
  const save = inTurn(() => writeJson(join(out, STUDY_FILE), study, { overwrite: true }));
  const interrupted = trials.filter(({ status }) => status === "running");
  const waiting = interrupted.length + Math.max(0, search.trials - trials.length);

  const trialOf = new Map<PlannedJob, Trial>();

  async function record(trial: Trial, outcome: Outcome): Promise<void> {
    const curve = outcome.status === "failed" ? [] : await readCurve(join(out, trial.folder));
    Object.assign(trial, outcome, { curve, score: curve.length > 0 ? Math.max(...curve) : null });
    await save();
    options.onTrial?.(trial);
  }

  async function* jobs(): AsyncGenerator<PlannedJob> {
    while (interrupted.length > 0 || trials.length < search.trials) {
      const trial = interrupted.shift() ?? propose(search, trials);
      if (!trials.includes(trial)) trials.push(trial);
      await save();
      // Values that are each allowed may still not go together.
      const config = await resolveConfig(search.config, trial.parameters).catch((error) =>
        record(trial, failure(error)),
      );
      if (!config) continue;
      const job = planTrial(search, trial, config, study, out);
      trialOf.set(job, trial);
      yield job;
    }
  }

  const onEnd = (job: PlannedJob, outcome: Outcome): Promise<void> =>
    record(trialOf.get(job) as Trial, outcome);
  await withRunner(options, options.queue === undefined ? waiting : QUEUED_AT_ONCE, (runner) =>
    runJobs(jobs(), runner, { ...options, onEnd }),
  );
  return { ...study, best: await writeBest(search, study, out) };
}

/** Runs trials until the study has `search.trials`. Each is stored before it starts, so a killed search resumes. */
export function runSearch(search: Search, options: SearchOptions): Promise<SearchResult> {
  return withLock(options.out, RUNNING_JOBS, () => runTrials(search, options));
}
