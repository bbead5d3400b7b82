export type { Trial } from "@referent/report/node";
export { DATA_SETS, RESULTS_FILE, type Results } from "@referent/report/node";
export { previewExperiment, runExperiment } from "./grid/experiment.ts";
export type { Fold, Grid, GridJob, Heading, Variant } from "./grid/grid.ts";
export {
  type GridChanges,
  readGrid,
  readGridFile,
  refuseUnknownVariants,
  seedsSchema,
  variantsOf,
} from "./grid/grid-file.ts";
export { planGrid } from "./grid/plan.ts";
export { resultOf, writeResults } from "./grid/results.ts";
export { type Standing, summariseExperiment } from "./grid/summary.ts";
export type { DataFile, Job } from "./jobs/job.ts";
export { type Compute, gpusFor, type LocalOptions, shareCores } from "./jobs/local.ts";
export { type DispatchOptions, runJobs } from "./jobs/run-jobs.ts";
export { default as evaluation } from "./jobs/types/evaluate.ts";
export { default as training } from "./jobs/types/train.ts";
export { analyseLibrary, type LibraryOptions } from "./library.ts";
export { previewSearch, runSearch, type SearchResult } from "./search/search.ts";
export { readSearch, type SearchChanges } from "./search/search-file.ts";
export { configAt, dataFile, readSettingsFile, type SettingsFile, settingsSchema } from "./settings-file.ts";

/** BullMQ is loaded only by those who use a queue. */
export const work: typeof import("./jobs/worker.ts").work = async (options) =>
  (await import("./jobs/worker.ts")).work(options);
