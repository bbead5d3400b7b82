// CorefUD's head match (Žabokrtský et al. 2023): two mentions may be the same if their heads are.
import type { TokenMention } from "@referent/corpus";
import { munkres } from "munkres";
import { type Counts, compareChains, type Measure } from "./chain-metrics.ts";

const nameOf = ({ start, end, head }: TokenMention): string => `${start}-${head}-${end}`;

/** The share of the key's words that the response has too. */
const coverage = (key: TokenMention, response: TokenMention): number =>
  (Math.min(key.end, response.end) - Math.max(key.start, response.start)) / (key.end - key.start);

/** The mentions that the other side lacks, in order, by their heads. */
function unmatched(mentions: TokenMention[], others: TokenMention[]): Map<number, TokenMention[]> {
  const names = new Set(others.map(nameOf));
  const byHead = new Map<number, TokenMention[]>();
  for (const mention of mentions.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (!names.has(nameOf(mention))) byHead.set(mention.head, [...(byHead.get(mention.head) ?? []), mention]);
  }
  return byHead;
}

/** Equal mentions are paired first. The rest of those with one head are paired to cover the most of the key's. */
function partnersOf(key: TokenMention[], response: TokenMention[]): Map<TokenMention, TokenMention> {
  const responses = unmatched(response, key);
  return new Map(
    [...unmatched(key, response)].flatMap(([head, keys]) => {
      const rivals = responses.get(head);
      if (!rivals) return [];
      const costs = keys.map((one) => rivals.map((rival) => -coverage(one, rival)));
      return munkres(costs).map(([row, column]) => [rivals[column], keys[row]] as const);
    }),
  );
}

/** As the CorefUD scorer does by default: singletons go before any mention is paired. */
export function compareByHead(key: TokenMention[][], response: TokenMention[][]): Record<Measure, Counts> {
  const [right, found] = [key, response].map((chains) => chains.filter(({ length }) => length > 1));
  const partners = partnersOf(right.flat(), found.flat());
  return compareChains(
    right.map((chain) => chain.map(nameOf)),
    found.map((chain) => chain.map((mention) => nameOf(partners.get(mention) ?? mention))),
  );
}
