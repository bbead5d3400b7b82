import type { Filling } from "./fill.ts";

const keyOf = (word: string): string => word.toLowerCase();

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/**
 * Joins a reader of any word with a specialist. The first says how likely the specialist's `familiar` words are
 * together. That share is then divided among them by the two readers' geometric mean, weighted by `trust`.
 */
export function blend(
  tokens: string[],
  general: Filling,
  specialist: Filling,
  { familiar, trust }: { familiar: string[]; trust: number },
): Filling {
  const known = new Set(familiar.map(keyOf));
  const opinions = new Map(specialist.candidates.map(({ word, probability }) => [keyOf(word), probability]));
  const shared = general.candidates.filter(({ word }) => known.has(keyOf(word)));
  const meanOf = ({ word, probability }: Filling["candidates"][number]): number =>
    (opinions.get(keyOf(word)) ?? 0) ** trust * probability ** (1 - trust);
  const scale = sum(shared.map(({ probability }) => probability)) / (sum(shared.map(meanOf)) || 1);
  const candidates = general.candidates
    .map((one) => (known.has(keyOf(one.word)) ? { ...one, probability: scale * meanOf(one) } : one))
    .sort((a, b) => b.probability - a.probability);
  return { ...general, candidates, attention: spread(tokens, candidates, general.attention) };
}

/** Divides each word's probability among its tokens, in proportion to `weights`, or evenly if they have none. */
export function spread(
  tokens: string[],
  candidates: Filling["candidates"],
  weights: Float32Array,
): Float32Array {
  const probabilities = new Map(candidates.map(({ word, probability }) => [keyOf(word), probability]));
  const weightAt = (i: number): number => weights[i] + Number.MIN_VALUE;
  const totals = new Map<string, number>();
  for (const [i, token] of tokens.entries())
    totals.set(keyOf(token), (totals.get(keyOf(token)) ?? 0) + weightAt(i));
  return Float32Array.from(
    tokens,
    (token, i) => (probabilities.get(keyOf(token)) ?? 0) * (weightAt(i) / (totals.get(keyOf(token)) ?? 1)),
  );
}
