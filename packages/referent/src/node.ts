export { type Config, PRESET_NAMES, preset } from "@referent/models";
export {
  type Metric,
  type Progress,
  RUN_FILES,
  type RunRecord,
  readMetrics,
  readRun,
} from "@referent/training";
export { type Downloaded, type DownloadOptions, download } from "./hub/download.ts";
export { BACKEND_NAMES, type BackendName, type BackendOptions } from "./node/backends.ts";
export { readCast, writeCast } from "./node/cast-file.ts";
export { type BackendStatus, type Diagnosis, type DoctorOptions, doctor } from "./node/doctor.ts";
export { readModel } from "./node/read-model.ts";
export { releaseHash } from "./node/release-hash.ts";
export {
  type FolderOptions,
  type ScriptFolderOptions,
  writeCharacters,
  writeScript,
} from "./node/result-folders.ts";
export { useBackend } from "./platform/node.ts";
export { PRETRAINED_NAMES } from "./platform/pretrained.ts";
export { type BenchOptions, type BenchResult, bench } from "./research/bench.ts";
export { parseSetting, resolveConfig, type Settings } from "./research/config.ts";
export { type EvaluateOptions, type Evaluation, evaluate, evaluateModel } from "./research/evaluate.ts";
export { type Exported, type ExportOptions, exportModel } from "./research/export-model.ts";
export { labelQuotations } from "./research/label-quotations.ts";
export { questions, readStudy, type ScoreOptions, type StudyOptions, score } from "./research/study.ts";
export { teach } from "./research/teach.ts";
export { textParser } from "./research/text-parser.ts";
export { type TrainOptions, train } from "./research/train.ts";
