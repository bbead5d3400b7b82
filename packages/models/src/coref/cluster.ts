// From links to entities. Each mention joins the entity that its links favour in all, among those that can take it.
import type { Document } from "@referent/text";
import type { Anchor } from "./anchors.ts";
import { type Link, type LinkedMentions, massOf } from "./link.ts";
import type { Mention } from "./mention.ts";

export interface Cluster {
  mentions: Mention[];
  anchor?: Anchor;
  /** How many of its mentions show each gender, or stand outside quotes as "I" or in the third person. */
  counts: Record<"he" | "she" | "narrator" | "narrated", number>;
}

/** A cluster with this many mentions of a kind takes none of the opposite kind. */
const SETTLED = 2;
/** A person's name that is used more often than this is never taken for another name of someone else. */
const RARE_NAME = 3;
/** Where its likeliest entities cannot take a mention, it joins no other that has less than this. */
const LEAST_MASS = 0.1;
/** With this many speeches, an "I" outside them is a narrator, whom the narration does not name. */
const SPEECHES_OF_A_STORY = 5;

const OPPOSITES = [
  ["he", "she"],
  ["she", "he"],
  ["narrator", "narrated"],
  ["narrated", "narrator"],
] as const;

function clusterOf(mention: Mention, anchor: Anchor | undefined, isStory: boolean): Cluster {
  const { kind, quote } = mention;
  const gender = anchor?.gender ?? mention.gender;
  const isNarration = isStory && quote < 0;
  const counts = {
    he: Number(gender === "he"),
    she: Number(gender === "she"),
    narrator: Number(isNarration && kind === "i"),
    narrated: Number(isNarration && (kind === "he" || kind === "she" || anchor?.isPerson === true)),
  };
  return { mentions: [mention], anchor, counts };
}

function clash(a: Cluster, b: Cluster): boolean {
  const leans = ({ counts }: Cluster, kind: keyof Cluster["counts"], other: typeof kind): number =>
    counts[kind] - counts[other];
  return OPPOSITES.some(([kind, other]) => {
    const [mine, theirs] = [leans(a, kind, other), leans(b, other, kind)];
    return Math.min(mine, theirs) > 0 && Math.max(mine, theirs) >= SETTLED;
  });
}

/** Two names are of one entity only if one points to the other, as "NASA" does, and not by way of "it". */
function mayJoinNames(a: Anchor, b: Anchor, direct: number): boolean {
  return direct > 0.5 && (!(a.isPerson || b.isPerson) || Math.min(a.count, b.count) <= RARE_NAME);
}

/** Every mention is in one cluster, in order. */
export function clusterMentions(
  document: Document,
  linked: LinkedMentions,
  anchors: Map<Mention, Anchor>,
): Cluster[] {
  const isStory = document.quotes.filter(({ speech }) => speech).length >= SPEECHES_OF_A_STORY;
  const owners = new Map<Mention, Cluster>();
  /** The first mention with each anchor, and the first "I" of each speaker who is still to come. */
  const firsts = new Map<Anchor | Mention, Mention>();
  const ownerOf = (mention: Mention): Cluster => owners.get(mention) as Cluster;

  function join(a: Cluster, b: Cluster): void {
    if (a === b) return;
    const [small, large] = a.mentions.length < b.mentions.length ? [a, b] : [b, a];
    for (const mention of small.mentions) {
      large.mentions.push(mention);
      owners.set(mention, large);
    }
    for (const [kind] of OPPOSITES) large.counts[kind] += small.counts[kind];
    large.anchor ??= small.anchor;
  }

  /** Joins a mention to the first that had this key, and says whether there was one. */
  function follow(mention: Mention, key: Anchor | Mention): boolean {
    const first = firsts.get(key);
    if (first) join(ownerOf(first), ownerOf(mention));
    else firsts.set(key, mention);
    return first !== undefined;
  }

  function mayTake(mention: Mention, other: Cluster, links: Link[]): boolean {
    const own = ownerOf(mention);
    if (other === own) return true;
    if (clash(own, other)) return false;
    if (mention.kind === "you" && mention.speaker && owners.get(mention.speaker) === other) return false;
    if (!own.anchor || !other.anchor) return true;
    const direct = links.filter(({ antecedent }) => anchors.has(antecedent) && ownerOf(antecedent) === other);
    return mayJoinNames(own.anchor, other.anchor, massOf(direct));
  }

  function followLinks(mention: Mention, links: Link[]): void {
    const masses = new Map<Cluster, number>();
    for (const { antecedent, probability } of links)
      masses.set(ownerOf(antecedent), (masses.get(ownerOf(antecedent)) ?? 0) + probability);
    const [best] = [...masses]
      .filter(([other]) => mayTake(mention, other, links))
      .sort((a, b) => b[1] - a[1]);
    if (best && best[1] > Math.max(1 - massOf(links), LEAST_MASS)) join(best[0], ownerOf(mention));
  }

  for (const [mention, links] of linked) {
    const anchor = anchors.get(mention);
    owners.set(mention, clusterOf(mention, anchor, isStory));
    if (anchor) follow(mention, anchor);
    const { speaker } = mention;
    if (mention.kind !== "i" || !speaker) followLinks(mention, links);
    else if (owners.has(speaker)) join(ownerOf(speaker), ownerOf(mention));
    else follow(mention, speaker);
    const waiting = firsts.get(mention);
    if (waiting && mayTake(mention, ownerOf(waiting), [])) join(ownerOf(waiting), ownerOf(mention));
  }
  const clusters = [...new Set(owners.values())];
  for (const { mentions } of clusters) mentions.sort((a, b) => a.head - b.head);
  return clusters;
}
