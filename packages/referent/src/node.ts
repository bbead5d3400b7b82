export { type Config, PRESET_NAMES, preset } from "@referent/models";
export {
  type Metric,
  type Progress,
  RUN_FILES,
  type RunRecord,
  readMetrics,
  readRun,
} from "@referent/training";
export * from "./node/backends.ts";
export * from "./node/bench.ts";
export * from "./node/config.ts";
export * from "./node/doctor.ts";
export * from "./node/evaluate.ts";
export * from "./node/export-model.ts";
export * from "./node/read-model.ts";
export * from "./node/text-parser.ts";
export * from "./node/train.ts";
export { useBackend } from "./platform/node.ts";
export { PRETRAINED_NAMES } from "./platform/pretrained.ts";
