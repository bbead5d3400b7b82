export {
  type CompareOptions,
  type Comparison,
  type Comparisons,
  compareSystems,
  type Score,
} from "./compare.ts";
export { type Documents, documentsOf, effectiveExamples, groupsOf } from "./documents.ts";
export { holm } from "./holm.ts";
export { type BootstrapOptions, type Interval, pairedBootstrap, shareInterval, wilson } from "./intervals.ts";
export { type Disagreements, disagreements, type McNemarTest, mcnemar } from "./mcnemar.ts";
export { normalTail } from "./normal.ts";
export { type Pairing, type Prediction, pair, type System } from "./pairing.ts";
export {
  type CountedSystem,
  compareByDocument,
  type DocumentComparisons,
  type PooledScore,
} from "./resampling.ts";
export {
  compareDocumentsOverSeeds,
  compareOverSeeds,
  intervalOverSeeds,
  type Method,
  methodsOf,
  type SeedComparisons,
  sharedDocuments,
} from "./seeds.ts";
export { type Summary, summarise } from "./summary.ts";
