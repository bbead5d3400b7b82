// The standard measures of coreference. A chain is the mentions of one entity, each under any unique name.
import { munkres } from "munkres";

export type Chain = readonly string[];

/** A share as its numerator and denominator, so that documents can be pooled. */
export type Ratio = [number, number];

export interface Counts {
  recall: Ratio;
  precision: Ratio;
}

export const MEASURES = ["muc", "b3", "ceafe", "lea", "mentions"] as const;
export type Measure = (typeof MEASURES)[number];

/** One side's chain: its size, and how many mentions it shares with each chain of the other side that it meets. */
interface Overlap {
  size: number;
  shared: Map<number, number>;
}

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);
const pairs = (mentions: number): number => (mentions * (mentions - 1)) / 2;

function overlapsOf(chains: readonly Chain[], others: readonly Chain[]): Overlap[] {
  const owners = new Map(others.flatMap((chain, i) => chain.map((mention) => [mention, i] as const)));
  return chains.map((chain) => {
    const shared = new Map<number, number>();
    for (const owner of chain.flatMap((mention) => owners.get(mention) ?? []))
      shared.set(owner, (shared.get(owner) ?? 0) + 1);
    return { size: chain.length, shared };
  });
}

/** Each is a recall. With the sides exchanged, it is a precision. */
function recalls(
  chains: readonly Chain[],
  others: readonly Chain[],
): Record<Exclude<Measure, "ceafe">, Ratio> {
  const overlaps = overlapsOf(chains, others);
  const over = (value: (size: number, parts: number[], owners: number[]) => number): number =>
    sum(overlaps.map(({ size, shared }) => value(size, [...shared.values()], [...shared.keys()])));
  const mentions = over((size) => size);
  // LEA gives a singleton one link, to itself, which only another singleton has.
  const linksFound = (size: number, parts: number[], [owner]: number[]): number =>
    size === 1 ? Number(others[owner]?.length === 1) : sum(parts.map(pairs)) / pairs(size);
  return {
    muc: [over((_, parts) => sum(parts) - parts.length), mentions - chains.length],
    b3: [over((size, parts) => sum(parts.map((part) => part * part)) / size), mentions],
    lea: [over((size, parts, owners) => size * linksFound(size, parts, owners)), mentions],
    mentions: [over((_, parts) => sum(parts)), mentions],
  };
}

/** Sets of key chains that are joined through the response's. Each can be aligned apart from the rest. */
function tangles(keys: Overlap[], responses: Overlap[]): number[][] {
  const placed = new Set<number>();
  return keys.flatMap(({ shared }, first) => {
    if (placed.has(first) || shared.size === 0) return [];
    const tangle = new Set([first]);
    for (const key of tangle) {
      placed.add(key);
      for (const response of keys[key].shared.keys())
        for (const other of responses[response].shared.keys()) tangle.add(other);
    }
    return [[...tangle]];
  });
}

/** The total similarity of the best one-to-one alignment of chains. */
function alignment(key: readonly Chain[], response: readonly Chain[]): number {
  const [keys, responses] = [overlapsOf(key, response), overlapsOf(response, key)];
  const best = (tangle: number[]): number => {
    const met = [...new Set(tangle.flatMap((k) => [...keys[k].shared.keys()]))];
    const costs = tangle.map((k) =>
      met.map((r) => (-2 * (keys[k].shared.get(r) ?? 0)) / (keys[k].size + responses[r].size)),
    );
    return sum(munkres(costs).map(([row, column]) => -costs[row][column]));
  };
  return sum(tangles(keys, responses).map(best));
}

/** MUC (Vilain et al. 1995), B³ (Bagga and Baldwin 1998), CEAF-e (Luo 2005) and LEA (Moosavi and Strube 2016). */
export function compareChains(key: readonly Chain[], response: readonly Chain[]): Record<Measure, Counts> {
  const [recall, precision] = [recalls(key, response), recalls(response, key)];
  const both = (measure: keyof typeof recall): Counts => ({
    recall: recall[measure],
    precision: precision[measure],
  });
  const aligned = alignment(key, response);
  return {
    muc: both("muc"),
    b3: both("b3"),
    ceafe: { recall: [aligned, key.length], precision: [aligned, response.length] },
    lea: both("lea"),
    mentions: both("mentions"),
  };
}

/** Over the pooled counts. A share of nothing is 0. */
export function pooledScore(counts: readonly Counts[]): { precision: number; recall: number; f1: number } {
  const share = (side: keyof Counts): number =>
    sum(counts.map((one) => one[side][0])) / (sum(counts.map((one) => one[side][1])) || 1);
  const [precision, recall] = [share("precision"), share("recall")];
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall || 1) };
}
