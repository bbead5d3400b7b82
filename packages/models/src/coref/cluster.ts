// From links to entities. Each mention joins the entity that its links favour in all, among those that can take it.
import type { Document, Steps } from "@referent/text";
import { parseName } from "../names/parse-name.ts";
import type { Anchor } from "./anchors.ts";
import { type Link, type LinkedMentions, massOf } from "./link.ts";
import type { Mention } from "./mention.ts";

export interface Cluster {
  mentions: Mention[];
  anchor?: Anchor;
  /** How much its mentions show of each of OPPOSITES. */
  counts: Record<(typeof OPPOSITES)[number][0], number>;
}

/** The weight of a pronoun or a title, where that of a guess from a name is 1. Less than this rules nothing out. */
const CERTAIN = 2;
/** A person's name that is used more often than this is never taken for another name of someone else. */
const RARE_NAME = 3;
/** Where its likeliest entities cannot take a mention, it joins no other that has less than this. */
const LEAST_MASS = 0.1;
/** With this many speeches, an "I" outside them is a narrator, whom the narration does not name. */
const SPEECHES_OF_A_STORY = 5;
const MENTIONS_A_STEP = 200;

/** Outside quotes, "I" is the narrator, and "he", "she" or a name is narrated. A named place is a thing. */
const OPPOSITES = [
  ["he", "she"],
  ["she", "he"],
  ["narrator", "narrated"],
  ["narrated", "narrator"],
  ["someone", "thing"],
  ["thing", "someone"],
] as const;

function clusterOf(mention: Mention, anchor: Anchor | undefined, isStory: boolean): Cluster {
  const { kind, quote, names } = mention;
  const isPronoun = kind === "he" || kind === "she";
  const isShown = isPronoun || parseName(names.join(" ")).gender !== undefined;
  const gender = isShown ? mention.gender : (anchor?.gender ?? mention.gender);
  const weight = isShown ? CERTAIN : 1;
  const isNarration = isStory && quote < 0;
  const counts = {
    he: gender === "he" ? weight : 0,
    she: gender === "she" ? weight : 0,
    someone: isPronoun || kind === "i" ? CERTAIN : 0,
    thing: anchor?.isPerson === false ? CERTAIN : 0,
    narrator: isNarration && kind === "i" ? CERTAIN : 0,
    narrated: isNarration && (isPronoun || anchor?.isPerson) ? CERTAIN : 0,
  };
  return { mentions: [mention], anchor, counts };
}

function clash(a: Cluster, b: Cluster): boolean {
  return OPPOSITES.some(
    ([kind, other]) =>
      a.counts[kind] - a.counts[other] >= CERTAIN && b.counts[other] - b.counts[kind] >= CERTAIN,
  );
}

/** Two names are of one entity only if one points to the other, as "NASA" does, and not by way of "it". */
function mayJoinNames(a: Anchor, b: Anchor, direct: number): boolean {
  return direct > 0.5 && (!(a.isPerson || b.isPerson) || Math.min(a.count, b.count) <= RARE_NAME);
}

/** Every mention is in one cluster, in order. */
export function* clusterMentions(
  document: Document,
  linked: LinkedMentions,
  anchors: Map<Mention, Anchor>,
): Steps<Cluster[]> {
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
    // People of one surname were told apart by their titles and given names, which a link does not overrule.
    const isNamesake = ({ word }: Mention): boolean => word === mention.word && own.anchor?.isPerson === true;
    // A person's second name is brought in beside the first. Further off, a link between two names is a mistake.
    const arePeople = own.anchor.isPerson && other.anchor.isPerson;
    const isEvidence = (name: Mention): boolean =>
      !isNamesake(name) && (!arePeople || name.sentence === mention.sentence);
    const direct = links.filter(
      ({ antecedent }) => anchors.has(antecedent) && ownerOf(antecedent) === other && isEvidence(antecedent),
    );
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
    if (owners.size % MENTIONS_A_STEP === 0) yield;
  }
  const clusters = [...new Set(owners.values())];
  for (const { mentions } of clusters) mentions.sort((a, b) => a.head - b.head);
  return clusters;
}
