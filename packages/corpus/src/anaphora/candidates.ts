import type { LimitName } from "@referent/common";
import { constituents, firstPartOfSpeech, type Span } from "@referent/text";
import type { Candidate } from "./example.ts";
import type { ContextSentence } from "./instance.ts";

/** A constituent on its way to being a candidate. It knows nothing of the antecedent. */
export interface Proposal extends Omit<Candidate, "positive"> {
  /** The part of speech of its first word. */
  opening: string;
}

/** How often each tag occurs among candidates, by the part of speech of their first word. */
export type TagCounts = Map<string, Map<string, number>>;

/** All constituents, single words too, in the order of the text. */
export function proposeCandidates(context: readonly ContextSentence[]): Proposal[] {
  return context.flatMap(({ tree, end, distance }, sentence) =>
    constituents(tree)
      .filter(({ node }) => node.end <= end)
      .map(({ node, ancestors }) => ({
        sentence,
        start: node.start,
        end: node.end,
        tag: node.tag,
        distance,
        depth: ancestors.length,
        opening: firstPartOfSpeech(node),
      })),
  );
}

export function countTags(dataSet: Iterable<{ context: readonly ContextSentence[] }>): TagCounts {
  const counts: TagCounts = new Map();
  for (const { context } of dataSet) {
    for (const { opening, tag } of proposeCandidates(context)) {
      const tags = counts.get(opening) ?? new Map<string, number>();
      counts.set(opening, tags.set(tag, (tags.get(tag) ?? 0) + 1));
    }
  }
  return counts;
}

export interface Survivor {
  proposal: Proposal;
  /** Another tag of the same string was just as frequent. */
  tied: boolean;
}

/**
 * Keeps one candidate for each string: that with the most frequent tag. Of equals it keeps the last,
 * which is the nearest to the anaphor, or the lowest of a unary chain.
 */
export function removeDuplicates(
  proposals: readonly Proposal[],
  sentences: readonly string[][],
  counts: TagCounts,
): Survivor[] {
  const frequency = ({ opening, tag }: Proposal): number => counts.get(opening)?.get(tag) ?? 0;
  const byString = new Map<string, Survivor>();
  for (const proposal of proposals) {
    const text = sentences[proposal.sentence].slice(proposal.start, proposal.end).join(" ");
    const rival = byString.get(text);
    const lead = rival ? frequency(proposal) - frequency(rival.proposal) : 1;
    if (lead < 0) continue;
    const tied = rival !== undefined && lead === 0 && (rival.tied || rival.proposal.tag !== proposal.tag);
    // Deleted first, so that the map's order stays that of the text.
    byString.delete(text);
    byString.set(text, { proposal, tied });
  }
  return [...byString.values()];
}

/** What an anaphor's candidates come to, by each limit on them. */
export function candidateLoad(candidates: readonly Span[]): [LimitName, number][] {
  return [
    ["candidates", candidates.length],
    ["candidateTokens", candidates.reduce((sum, { start, end }) => sum + end - start, 0)],
  ];
}
