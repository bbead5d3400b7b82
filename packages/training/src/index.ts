export { measureSpeed } from "./bench/measure.ts";
export { findWorkload, PEER_WORKLOADS } from "./bench/workloads.ts";
export type { Progress } from "./loop.ts";
export { predictAll } from "./predict.ts";
export { type Metric, RUN_FILES, type RunRecord, readMetrics, readRun } from "./run-record.ts";
export { type Examples, type Training, type TrainingListener, trainModel } from "./train.ts";
