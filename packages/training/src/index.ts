export * from "./benchmark.ts";
export type { Progress } from "./loop.ts";
export * from "./predict.ts";
export { type Metric, RUN_FILES, type RunRecord, readMetrics, readRun } from "./run-record.ts";
export * from "./step.ts";
export * from "./train.ts";
