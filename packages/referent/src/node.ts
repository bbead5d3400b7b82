export { type Config, PRESET_NAMES, preset } from "@referent/models";
export {
  type Metric,
  type Progress,
  RUN_FILES,
  type RunRecord,
  readMetrics,
  readRun,
} from "@referent/training";
export {
  BACKEND_NAMES,
  type BackendName,
  type BackendOptions,
  openBackend,
  withBackend,
} from "./node/backends.ts";
export { type BenchOptions, type BenchResult, bench } from "./node/bench.ts";
export { readCast, writeCast } from "./node/cast-file.ts";
export { parseSetting, resolveConfig, type Settings } from "./node/config.ts";
export { type BackendStatus, type Diagnosis, type DoctorOptions, doctor } from "./node/doctor.ts";
export { type Downloaded, type DownloadOptions, download } from "./node/download.ts";
export { type EvaluateOptions, type Evaluation, evaluate, evaluateModel } from "./node/evaluate.ts";
export { type Exported, type ExportOptions, exportModel } from "./node/export-model.ts";
export type { DownloadProgress, DownloadRetry } from "./node/hub/progress.ts";
export { readModel } from "./node/read-model.ts";
export { releaseHash } from "./node/release-hash.ts";
export {
  type FolderOptions,
  type ScriptFolderOptions,
  writeCharacters,
  writeScript,
} from "./node/result-folders.ts";
export { questions, readStudy, type ScoreOptions, type StudyOptions, score } from "./node/study.ts";
export { teach } from "./node/teach.ts";
export { textParser } from "./node/text-parser.ts";
export { type TrainOptions, train } from "./node/train.ts";
export { useBackend } from "./platform/node.ts";
export { PRETRAINED_NAMES } from "./platform/pretrained.ts";
