export { type Compared, comparisonTable, type TableFormat } from "./comparison-table.ts";
export { writeErrors } from "./errors/write-errors.ts";
export { type ReportOptions, writeReport } from "./report.ts";
export { readStored } from "./stored/read.ts";
export {
  DATA_SETS,
  type PooledResult,
  pooledScoresSchema,
  RESULTS_FILE,
  RESULTS_FORMAT_VERSION,
  type Results,
  type RunResult,
  resultsSchema,
  scoresSchema,
} from "./stored/results.ts";
export { type Dimension, type ParameterValue, type SearchSpace, searchSpaceSchema } from "./stored/space.ts";
export { STUDY_FILE, STUDY_FORMAT_VERSION, type Study, studySchema, type Trial } from "./stored/study.ts";
export { copyReport } from "./write.ts";
