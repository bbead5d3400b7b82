import { type AnaphoraExample, type Candidate, candidateTokens } from "@referent/corpus";
import { groupBy } from "../batching.ts";
import { PREDICTION_FORMAT_VERSION, type Prediction, share } from "../task.ts";
import type { Choice } from "./encode.ts";

export const CUTOFFS = [1, 2, 3, 4] as const;
const ALTERNATIVES = 10;
const CLAUSE_TAGS = ["S", "VP", "ROOT", "SBAR"];

export type SuccessAt = Record<`${(typeof CUTOFFS)[number]}`, number>;

export interface RankerPrediction
  extends Prediction,
    Pick<AnaphoraExample, "anaphorType" | "shellNoun" | "unusable"> {
  alternatives: { text: string; score: number; tag: string; positive: boolean }[];
  /** The place of the best positive candidate from 1, or null if there is none. */
  rank: number | null;
  /** Whether any candidate is positive. Only for an outside answer, whose `rank` does not show it. */
  hasPositive?: boolean;
  baselines: { tag: SuccessAt; previousSentence: boolean | null };
}

export interface GroupScores {
  examples: number;
  successAt: SuccessAt;
  /** The share that have a positive candidate at all, which no ranking can exceed. */
  hasPositive: number;
  /** `tag` is an expectation, not one draw. `previousSentence` is null where the data does not say. */
  baselines: { tag: SuccessAt; previousSentence: number | null };
}

export interface RankerScores extends GroupScores {
  byAnaphorType: Record<string, GroupScores>;
  byShellNoun: Record<string, GroupScores>;
  /** How many examples count as misses because they cannot be used, by reason. */
  unusable: Record<string, number>;
  /** The median gap between an anaphor's best score and its tenth. Absent where no anaphor has ten. */
  spread?: number;
}

const successAt = (value: (n: number) => number): SuccessAt =>
  Object.fromEntries(CUTOFFS.map((n) => [n, value(n)])) as SuccessAt;

/** The chance that n clause-like candidates, drawn at random from the example's own, include a positive. */
function tagBaseline(candidates: (Candidate & Choice)[]): SuccessAt {
  const pool = candidates.filter(({ tag, trim }) => !trim && CLAUSE_TAGS.includes(tag));
  const negatives = pool.filter(({ positive }) => !positive).length;
  return successAt((n) => {
    let miss = 1;
    for (let draw = 0; draw < Math.min(n, pool.length); draw++)
      miss *= Math.max(negatives - draw, 0) / (pool.length - draw);
    return 1 - miss;
  });
}

export function toPrediction(example: AnaphoraExample, scores: ArrayLike<number>): RankerPrediction {
  const { id, anaphorType, shellNoun, unusable, previousSentenceRight } = example;
  const candidates = unusable === undefined ? example.candidates : [];
  const ranked = candidates
    .map((candidate, i) => ({
      text: candidateTokens(example, candidate).join(" "),
      score: scores[i],
      tag: candidate.tag,
      positive: candidate.positive,
    }))
    .sort((a, b) => b.score - a.score || Number(a.positive) - Number(b.positive));
  const rank = ranked.findIndex(({ positive }) => positive) + 1 || null;
  return {
    formatVersion: PREDICTION_FORMAT_VERSION,
    id,
    prediction: ranked[0]?.text ?? null,
    gold: example.antecedents.join(" | "),
    correct: rank === 1,
    alternatives: ranked.slice(0, ALTERNATIVES),
    rank,
    anaphorType,
    shellNoun,
    unusable,
    baselines: { tag: tagBaseline(candidates), previousSentence: previousSentenceRight },
  };
}

function scoreGroup(group: RankerPrediction[]): GroupScores {
  const knowsPrevious = group.some(({ baselines }) => baselines.previousSentence !== null);
  return {
    examples: group.length,
    successAt: successAt((n) => share(group, ({ rank }) => rank !== null && rank <= n)),
    hasPositive: share(group, ({ rank, hasPositive = rank !== null }) => hasPositive),
    baselines: {
      tag: successAt((n) => share(group, ({ baselines }) => baselines.tag[String(n) as keyof SuccessAt])),
      previousSentence: knowsPrevious
        ? share(group, ({ baselines }) => baselines.previousSentence === true)
        : null,
    },
  };
}

export function scoreRanker(predictions: RankerPrediction[]): RankerScores {
  function by<T>(
    field: "anaphorType" | "shellNoun" | "unusable",
    score: (group: RankerPrediction[]) => T,
  ): Record<string, T> {
    const groups = groupBy(predictions, (prediction) => prediction[field]);
    groups.delete(undefined);
    return Object.fromEntries([...groups.keys()].sort().map((key) => [key, score(groups.get(key) ?? [])]));
  }
  const gaps = predictions
    .filter(({ alternatives }) => alternatives.length === ALTERNATIVES)
    .map(({ alternatives }) => alternatives[0].score - alternatives[ALTERNATIVES - 1].score)
    .sort((a, b) => a - b);
  return {
    ...scoreGroup(predictions),
    spread: gaps[gaps.length >> 1],
    byAnaphorType: by("anaphorType", scoreGroup),
    byShellNoun: by("shellNoun", scoreGroup),
    unusable: by("unusable", (group) => group.length),
  };
}

/** The loss asks for a gap of 1, and a softmax for about as much. */
const LEAST_SPREAD = 0.1;

/** Under dropout, the margin loss has an easy way down: to give every candidate the same score. */
export function collapseOf({
  spread = LEAST_SPREAD,
  successAt,
  baselines,
}: RankerScores): string | undefined {
  if (spread >= LEAST_SPREAD || successAt[1] > baselines.tag[1]) return undefined;
  return `it gives the candidates almost the same score (the best ten lie within ${spread.toPrecision(2)}), and does no better than TAG. Try higher keep rates, or loss: softmax.`;
}
