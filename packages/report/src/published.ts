/** The figures of Hoang, Wiseman and Rush (2018) and of Marasović, Born, Opitz and Frank (2017). */

type BySplit = [valid: number, test: number];

export const PUBLISHED_SPLITS = ["valid", "test"];

const EXAMPLES = new Map<string, BySplit>([
  ["lambada", [4869, 5153]],
  ["cbt", [2000, 2500]],
]);

/** By data set and variant. */
const ACCURACY = new Map<string, BySplit>([
  ["lambada attsum", [0.5603, 0.556]],
  ["lambada attsum-l1", [0.5835, 0.5686]],
  ["lambada attsum-l2", [0.5808, 0.5729]],
  ["lambada attsum-feat", [0.5962, 0.5905]],
  ["lambada attsum-feat-l1", [0.6022, 0.5923]],
  ["lambada attsum-feat-l2", [0.6013, 0.5847]],
  ["cbt attsum", [0.7435, 0.6996]],
  ["cbt attsum-l1", [0.762, 0.7216]],
  ["cbt attsum-l2", [0.768, 0.726]],
  ["cbt attsum-feat", [0.778, 0.7236]],
  ["cbt attsum-feat-l1", [0.784, 0.7436]],
  ["cbt attsum-feat-l2", [0.794, 0.724]],
]);

/** These were read in later papers' tables. The other accuracies are recalled, and agree with the p-values. */
const READ = [0.5923, 0.6022, 0.794];

export const sourceOf = (accuracy: number): string => (READ.includes(accuracy) ? "read" : "recalled");

/** By data set, system and the system that it was tested against. */
const P_VALUES = new Map<string, BySplit>([
  ["lambada attsum-l1 attsum", [1.43e-5, 0.0144]],
  ["lambada attsum-l2 attsum", [1.27e-4, 0.00166]],
  ["lambada attsum-feat attsum", [8.93e-11, 3.59e-11]],
  ["lambada attsum-feat-l1 attsum", [1.49e-13, 1.58e-11]],
  ["lambada attsum-feat-l2 attsum", [1.17e-12, 2.83e-7]],
  ["cbt attsum-l1 attsum", [0.0391, 0.0102]],
  ["cbt attsum-l2 attsum", [0.00372, 0.00109]],
  ["cbt attsum-feat attsum", [9.78e-5, 0.00466]],
  ["cbt attsum-feat-l1 attsum", [3.52e-6, 1.54e-7]],
  ["cbt attsum-feat-l2 attsum", [3.37e-8, 0.00553]],
  ["lambada attsum-feat-l1 attsum-l1", [7.91e-4, 5.49e-6]],
  ["lambada attsum-feat-l2 attsum-l2", [2.43e-4, 0.0311]],
  ["cbt attsum-feat-l1 attsum-l1", [0.0151, 0.00707]],
  ["cbt attsum-feat-l2 attsum-l2", [0.00337, 0.849]],
  ["lambada attsum-feat-l1 attsum-feat", [0.267, 0.751]],
  ["lambada attsum-feat-l2 attsum-feat", [0.357, 0.271]],
  ["cbt attsum-feat-l1 attsum-feat", [0.493, 0.00742]],
  ["cbt attsum-feat-l2 attsum-feat", [0.059, 1]],
]);

/** By preset. */
export const PUBLISHED_RANKERS = new Map([
  ["reason/full", { parameters: 1_928_557, bestEpoch: 9 }],
  ["reason/no-ctx", { parameters: 2_842_489, bestEpoch: 5 }],
  ["reason/no-aa", { parameters: 3_502_713, bestEpoch: 6 }],
  ["reason/no-tag-cut", { parameters: 3_624_949, bestEpoch: 1 }],
  ["reason/no-cut", { parameters: 2_459_362, bestEpoch: 2 }],
  ["reason/words-only", { parameters: 3_345_859, bestEpoch: 4 }],
  ["reason/no-ffl1", { parameters: 1_567_647, bestEpoch: 3 }],
  ["reason/no-ffl2", { parameters: 1_593_880, bestEpoch: 8 }],
  ["arrau/full", { parameters: 3_716_655, bestEpoch: 2 }],
  ["arrau/no-ctx", { parameters: 2_592_937, bestEpoch: 1 }],
  ["arrau/no-aa", { parameters: 2_300_531, bestEpoch: 1 }],
  ["arrau/no-tag-cut", { parameters: 2_271_652, bestEpoch: 2 }],
  ["arrau/no-tag-cut-pronominal", { parameters: 2_038_202, bestEpoch: 1 }],
  ["arrau/no-cut", { parameters: 3_584_370, bestEpoch: 1 }],
  ["arrau/words-only", { parameters: 2_541_217, bestEpoch: 1 }],
  ["arrau/no-ffl1", { parameters: 3_575_787, bestEpoch: 9 }],
  ["arrau/no-ffl2", { parameters: 1_700_229, bestEpoch: 1 }],
]);

/** By data set. */
export const PUBLISHED_SUCCESS = new Map([
  [
    "shell-nouns",
    "The paper reports a success@1 of 76.09 to 93.14, by shell noun, on the ASN corpus (recalled).",
  ],
  [
    "anaphora",
    "The paper reports a success@1 of 51.89 on the nominal anaphors of the ARRAU corpus (recalled).",
  ],
]);

function lookUp(
  figures: Map<string, BySplit>,
  key: (string | undefined)[],
  split: string,
): number | undefined {
  return figures.get(key.join(" "))?.[PUBLISHED_SPLITS.indexOf(split)];
}

type DataSet = string | undefined;

export const publishedExamples = (data: DataSet, split: string): number | undefined =>
  lookUp(EXAMPLES, [data], split);

export const publishedAccuracy = (data: DataSet, variant: string, split: string): number | undefined =>
  lookUp(ACCURACY, [data, variant], split);

export const publishedP = (data: DataSet, pair: [string, string], split: string): number | undefined =>
  lookUp(P_VALUES, [data, ...pair], split);
