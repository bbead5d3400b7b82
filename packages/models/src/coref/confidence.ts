import type { Anchor } from "./anchors.ts";
import type { CorefConfig } from "./config.ts";
import type { LinkedMentions } from "./link.ts";
import { isPronoun, type Mention } from "./mention.ts";
import { chanceOf } from "./mention-scorer.ts";

/** Keeps a logit finite. */
const EDGE = 1e-3;

export function logit(chance: number): number {
  const bounded = Math.min(1 - EDGE, Math.max(EDGE, chance));
  return Math.log(bounded / (1 - bounded));
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const calibrated = (chance: number, { slope, shift }: CorefConfig["calibration"]): number =>
  sigmoid(shift + slope * logit(chance));

/**
 * The mention that each of an entity's is scored against: the last name or noun before it, or else the first
 * after it, or else the pronoun before it. The first that is no pronoun has none.
 */
export function referencesOf<M extends Pick<Mention, "kind">>(mentions: M[]): (M | undefined)[] {
  const first = mentions.find((mention) => !isPronoun(mention));
  let latest = first;
  return mentions.map((mention, i) => {
    const reference = first ? latest : mentions[i - 1];
    if (!isPronoun(mention)) latest = mention;
    return reference === mention ? undefined : reference;
  });
}

/** For each of an entity's mentions, the chance that it is a mention and refers to what its reference does. */
export function chancesOf(
  mentions: Mention[],
  linked: LinkedMentions,
  anchors: Map<Mention, Anchor>,
): number[] {
  const members = new Set(mentions);
  const first = mentions.find((mention) => !isPronoun(mention));
  const chances = new Map<Mention, number>();
  const named = new Set<Anchor | undefined>();
  // A pronoun that leans on another is no surer than that one.
  const trust = (mention: Mention): number => (first && isPronoun(mention) ? (chances.get(mention) ?? 1) : 1);
  const linkMass = (mention: Mention): number =>
    (linked.get(mention) ?? [])
      .filter(({ antecedent }) => members.has(antecedent))
      .reduce((sum, { antecedent, probability }) => sum + probability * trust(antecedent), 0);
  const early = first ? linkMass(first) : 0;

  for (const mention of mentions) {
    const anchor = anchors.get(mention);
    if (first && mention.head < first.head) chances.set(mention, early);
    else if (mention.isClause) chances.set(mention, mentions.length > 1 ? linkMass(mentions[1]) : 0);
    else if (mention === (first ?? mentions[0]) || (anchor && named.has(anchor)))
      chances.set(mention, chanceOf(mention));
    else chances.set(mention, linkMass(mention));
    named.add(anchor);
  }
  return mentions.map((mention) => {
    const asSpeaker = mention.kind === "i" && mention.speaker ? chances.get(mention.speaker) : undefined;
    return Math.max(chances.get(mention) ?? 0, asSpeaker ?? 0);
  });
}
