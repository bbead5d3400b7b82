import type { Anaphor } from "@referent/corpus";
import {
  add,
  type Backend,
  concat,
  constant,
  crossEntropy,
  dots,
  leaf,
  lookup,
  offsetsOf,
  type ParameterStore,
  read,
  scale,
  segmentSum,
  sum,
  type Tape,
  type Value,
  withTape,
  zeros,
} from "@referent/engine";
import { joinIds } from "../packed.ts";
import { idsOf, type Vocabularies } from "../vocabulary.ts";
import type { AnaphorCandidate } from "./candidates.ts";
import type { DetectorConfig } from "./config.ts";

export interface DetectorBatch {
  mentions: { features: string[]; isAnaphor: boolean }[];
  /** The batch's share of the training set, and so of the L2 penalty. */
  share: number;
}

export interface Verdict {
  /** Whether it points back to a clause. Rules settle the plain cases, and the weights the rest. */
  isDetected: boolean;
  /** Whether a rule says that it does. */
  isRuledIn: boolean;
  /** That it does, by the weights. */
  logOdds: number;
}

export interface Detector {
  loss(tape: Tape, batch: DetectorBatch): Value;
  judge(backend: Backend, candidates: AnaphorCandidate[]): Verdict[];
  /** The candidates that are detected. */
  detect(backend: Backend, candidates: AnaphorCandidate[]): Anaphor[];
}

/** Logistic regression, with a weight for each feature. */
export function createDetector(
  store: ParameterStore,
  config: DetectorConfig,
  vocabularies: Vocabularies,
): Detector {
  const weights = store.add({
    name: "features",
    rows: vocabularies.features.length,
    cols: 1,
    initialise: zeros,
  });
  const idOf = idsOf(vocabularies.features);

  /** A column of log odds. An unknown feature counts for nothing, and row 0 stands in where all are unknown. */
  function logOdds(tape: Tape, mentions: { features: string[] }[]): Value {
    const rows = mentions.map(({ features }) => {
      const known = features.map(idOf).filter((id) => id > 0);
      return known.length > 0 ? known : [0];
    });
    return segmentSum(lookup(tape, weights, joinIds(rows)), offsetsOf(rows.map(({ length }) => length)));
  }

  function judge(backend: Backend, candidates: AnaphorCandidate[]): Verdict[] {
    if (candidates.length === 0) return [];
    const odds = withTape(backend, "infer", (tape) => read(logOdds(tape, candidates)));
    return candidates.map(({ ruling }, i) => ({
      isDetected: ruling ?? odds[i] > config.threshold,
      isRuledIn: ruling === true,
      logOdds: odds[i],
    }));
  }

  return {
    judge,
    loss(tape, { mentions, share }) {
      const logits = concat(constant(tape, mentions.length, 1), logOdds(tape, mentions)); // mentions × (no, yes)
      const labels = Int32Array.from(mentions, ({ isAnaphor }) => Number(isAnaphor));
      const squares = sum(dots(leaf(tape, weights), leaf(tape, weights)));
      return add(crossEntropy(logits, labels), scale(squares, (share * config.l2) / 2));
    },
    detect: (backend, candidates) =>
      judge(backend, candidates).flatMap(({ isDetected }, i) => (isDetected ? candidates[i].span : [])),
  };
}
