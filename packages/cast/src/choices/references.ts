// One pass over the mentions. A reference to a person is a choice among those in view, and a thing follows its links.
import { flatMapInSteps, type Steps } from "@referent/text";
import { clash, genderOf } from "../gender.ts";
import { type Link, massOf } from "../mentions/linked.ts";
import { linksOf, type Mention, type Story, shareOf } from "../mentions/mention.ts";
import { isPronoun } from "../mentions/pronouns.ts";
import { bearersOf, type Leanings } from "../people/leanings.ts";
import type { Scorer } from "../people/people.ts";
import { type Bearer, kindOf, type People } from "../people/person.ts";
import { absorb, addMention, type Group, latestOf, newGroup, nounKey } from "./group.ts";
import type { Pins } from "./pins.ts";
import { isAddress, type Speech } from "./speakers.ts";

export interface ReferenceChoice {
  story: Story;
  mention: Mention;
  options: Group[];
  /** The chance that the mention's links give each group. */
  masses: Map<Group, number>;
  /** Those who bear its name or description, and those whom its links lead back to. */
  bearers: Bearer[];
  leanings: Bearer[];
  /** Whose it is, as "her" is of "her aunt". */
  owner?: Group;
  /** The line that it stands in, or else the one before it, and the next. */
  speech?: Speech;
  nextSpeech?: Speech;
  /** The next mention that is pinned to somebody of its gender. */
  next?: { mention: Mention; group: Group };
}

/** A group that a mention might have joined, and the chance of that. */
export type Option = [group: Group, chance: number];

export interface Grouping {
  /** One for each of the cast, and then the others. Some are empty. */
  groups: Group[];
  /** For each mention, the chance that it is in the right group, and whether that is a link's own chance. */
  chances: Float64Array;
  isLink: Uint8Array;
  /** For each mention, what it was chosen among. Only where the setting asks. */
  options?: Option[][];
}

export interface Setting {
  story: Story;
  people: People;
  leanings: Leanings;
  speeches: Speech[];
  pins: Pins;
  /** Whether to keep whom else each mention and line may mean. */
  rivals?: boolean;
}

/** How many of the cast and how many others stay in view, how many for each noun, and how many mentions ahead. */
const IN_VIEW = { cast: 8, others: 5, noun: 3, ahead: 12 };
/** Where its likeliest entities cannot take a mention, it joins no other that has less than this. */
const LEAST_MASS = 0.1;
/** A group that is linked to more than this is in view, however long ago it was mentioned. */
const LEAST_IN_VIEW = 0.01;
/** Bounds the work of taking over a long chain. */
const MOST_CHECKED = 200;
const LINES_OF_A_STORY = 5;

function bringForward(view: Group[], group: Group, most: number): Group[] {
  return view[0] === group ? view : [group, ...view.filter((one) => one !== group)].slice(0, most);
}

const isNamedThing = (story: Story, mention: Mention): boolean =>
  mention.kind === "name" &&
  mention.chance > 0.5 &&
  shareOf(story, mention, "place") + shareOf(story, mention, "organization") > 0.5;

export function* chooseReferences(
  { story, people, leanings, speeches, pins, rivals }: Setting,
  score: Scorer<ReferenceChoice>,
): Steps<Grouping> {
  const groups = people.cast.map(newGroup);
  const [chances, isLink] = [new Float64Array(story.mentions.length), new Uint8Array(story.mentions.length)];
  const weighed: Grouping["options"] = rivals ? [] : undefined;
  const owners: Group[] = [];
  const things = new Map<string, Group>();
  const view = { cast: [] as Group[], others: [] as Group[], nouns: new Map<string, Group[]>() };
  let lastLine = -1;
  const groupOf = (bearer: Bearer | null | undefined): Group | undefined =>
    bearer ? groups[bearer.person.id] : undefined;
  const fresh = (): Group => groups[groups.push(newGroup()) - 1];

  const linksTo = (group: Group, mention: Mention): Link<Mention>[] =>
    linksOf(story, mention).filter(({ antecedent }) => owners[antecedent.index] === group);

  function massesOf(mention: Mention): Map<Group, number> {
    const masses = new Map<Group, number>();
    for (const { antecedent, probability } of linksOf(story, mention))
      masses.set(owners[antecedent.index], (masses.get(owners[antecedent.index]) ?? 0) + probability);
    return masses;
  }

  /** The limits of grammar, and of the caller's corrections. */
  function mayTake(group: Group, mention: Mention): boolean {
    const { kind, line, gender, apart } = mention;
    if (clash(gender, genderOf(group.votes))) return false;
    if (apart.some((other) => (owners[other.index] ?? groupOf(pins.get(other))) === group)) return false;
    if (mention.isPerson && kind !== "you" && group.isPlural) return false;
    if (group.isNamedThing) return !/^(i|he|she)$/.test(kind);
    if (!group.person) {
      const present = kind === "you" ? latestOf(group).present : undefined;
      return present?.kind !== "i" || present.line !== line;
    }
    // Whom a line's "I" and "you" mean is settled with its speaker.
    const isOfSpeech =
      (kind === "i" && line >= 0) || isAddress(mention) || (mention.role === "speaker" && kind !== "name");
    if (pins.get(mention) === null || isOfSpeech || kind === "we") return false;
    // "They", "it" and "the sound" are no man or woman, and in a story a "you" outside quotes is the reader.
    const isAnimal = kind === "noun" && shareOf(story, mention, "animal") > 0.5;
    if (!mention.isPerson && !isAnimal && kind !== "name") return genderOf(group.votes) === undefined;
    if (kind === "you") return story.lines.length < LINES_OF_A_STORY;
    if (kind !== "he" && kind !== "she") return true;
    if (line < 0) return kindOf(group.person) !== "narrator";
    const { speaker, addressees } = speeches[line];
    return group !== groupOf(speaker) && group !== groupOf(addressees[0]);
  }

  function nextNamed({ index, gender }: Mention): ReferenceChoice["next"] {
    for (let i = index + 1; i < Math.min(story.mentions.length, index + IN_VIEW.ahead); i++) {
      const mention = story.mentions[i];
      const group = mention.kind === "name" ? groupOf(pins.get(mention)) : undefined;
      if (group && !clash(gender, genderOf(group.votes))) return { mention, group };
    }
    return undefined;
  }

  function choiceOf(mention: Mention, owner: Group | undefined): ReferenceChoice {
    const [masses, bearers] = [massesOf(mention), bearersOf(people, mention)];
    const next = nextNamed(mention);
    const [speech, nextSpeech] = [speeches[lastLine], speeches[lastLine + 1]];
    const options: Group[] = [];
    function offer(group: Group | undefined): void {
      if (!group || options.includes(group)) return;
      const isInPlay = group.mentions.length > 0 || (group.person && kindOf(group.person) !== "described");
      if (isInPlay && mayTake(group, mention)) options.push(group);
    }
    if (mention.kind !== "name") {
      masses.forEach((mass, group) => void (mass > LEAST_IN_VIEW && offer(group)));
      view.cast.forEach(offer);
      view.others.forEach(offer);
    }
    for (const bearer of bearers) offer(groupOf(bearer));
    if (mention.kind !== "name") {
      view.nouns.get(nounKey(mention, owner))?.forEach(offer);
      offer(groupOf(speech?.speaker));
      offer(groupOf(nextSpeech?.speaker));
      offer(next?.group);
    }
    return {
      story,
      mention,
      options,
      masses,
      bearers,
      leanings: leanings[mention.index],
      owner,
      speech,
      nextSpeech,
      next,
    };
  }

  function choose(mention: Mention, owner: Group | undefined): [Group, number] {
    const choice = choiceOf(mention, owner);
    const { options, bearers } = choice;
    const isName = mention.kind === "name";
    if (options.length === 0)
      return [isName && !pins.has(mention) ? groups[bearers[0].person.id] : fresh(), mention.chance];
    const scores = score(choice);
    let best = 0;
    let total = 0;
    // A name is always one of its bearers.
    for (let i = 0; i < options.length + Number(!isName); i++) {
      total += scores[i];
      if (scores[i] > scores[best]) best = i;
    }
    if (weighed) weighed[mention.index] = options.map((group, i) => [group, scores[i] / (total || 1)]);
    return options[best] ? [options[best], scores[best] / (total || 1)] : [fresh(), mention.chance];
  }

  /** The group that a mention's links favour, among those that may take it, if that beats having no antecedent. */
  function favourite(mention: Mention, isOpen: (group: Group) => boolean): [Group, number] | undefined {
    const masses = massesOf(mention);
    let alone = 1;
    for (const mass of masses.values()) alone -= mass;
    let best: [Group, number] | undefined;
    masses.forEach((mass, group) => {
      if (mass > (best?.[1] ?? Math.max(alone, LEAST_MASS)) && isOpen(group)) best = [group, mass];
    });
    return best;
  }

  /** A name takes over the description that led up to it: "A girl came in. Her name was Ann." */
  function claim(group: Group, mention: Mention): void {
    const direct = (other: Group): number =>
      massOf(linksTo(other, mention).filter(({ antecedent }) => antecedent.kind === "name"));
    const mayJoin = (other: Group): boolean =>
      !other.person &&
      (other.isNamedThing
        ? !group.person && direct(other) > 0.5
        : !clash(genderOf(other.votes), genderOf(group.votes)));
    const [other] = favourite(mention, (one) => one === group || mayJoin(one)) ?? [];
    if (!other || other === group || !other.mentions.slice(-MOST_CHECKED).every((one) => mayTake(group, one)))
      return;
    for (const { index, key } of other.mentions) {
      owners[index] = group;
      if (things.get(key) === other) things.set(key, group);
    }
    absorb(group, other);
  }

  /** A pronoun that leans on another is no surer than that one. */
  function trusted(mention: Mention, group: Group): number {
    const own = linksTo(group, mention);
    const trust = (one: Mention): number =>
      isPronoun(one) && latestOf(group).named ? chances[one.index] : 1;
    return own.reduce((sum, { antecedent, probability }) => sum + probability * trust(antecedent), 0);
  }

  function place(mention: Mention, owner: Group | undefined): [Group, number, boolean] {
    const { kind, key, isPerson, chance } = mention;
    const pin = pins.get(mention);
    if (pin) {
      const group = groups[pin.person.id];
      if (kind === "name" || kind === "noun") claim(group, mention);
      // Every "I" outside quotes goes to the narrator, but in a letter or an interview the links may doubt it.
      const isAssumed = kind === "i" && mention.line < 0 && pin.chance < 1 && group.mentions.length > 0;
      return [group, pin.chance * (isAssumed ? massOf(linksTo(group, mention)) : 1), false];
    }
    const hasBearer = bearersOf(people, mention).length > 0;
    if (
      kind === "he" ||
      kind === "she" ||
      (kind === "noun" && isPerson && !isAddress(mention)) ||
      (kind === "name" && hasBearer)
    )
      return [...choose(mention, owner), false];
    if (isNamedThing(story, mention) || (kind === "name" && things.has(key))) {
      const group = things.get(key) ?? Object.assign(fresh(), { isNamedThing: true });
      things.set(key, group);
      claim(group, mention);
      return [group, chance, true];
    }
    const [group] = favourite(mention, (one) => mayTake(one, mention)) ?? [];
    return group ? [group, trusted(mention, group), true] : [fresh(), chance, true];
  }

  /** Those of a mention that grammar or its links have placed. */
  function unscoredOptions(mention: Mention): Option[] {
    const pin = pins.get(mention);
    if (pin) return (pin.rivals ?? []).map(({ person, chance }) => [groups[person.id], chance]);
    return [...massesOf(mention)].filter(([group]) => mayTake(group, mention));
  }

  yield* flatMapInSteps(story.mentions, (mention) => {
    while (story.lines[lastLine + 1]?.start <= mention.head) lastLine++;
    const owner = mention.owner ? owners[mention.owner.index] : undefined;
    const [group, chance, isByLink] = place(mention, owner);
    if (weighed) weighed[mention.index] ??= unscoredOptions(mention);
    addMention(group, mention, owner);
    owners.push(group);
    chances[mention.index] = pins.get(mention) === null ? 1 : chance;
    isLink[mention.index] = Number(isByLink);
    if (group.person) view.cast = bringForward(view.cast, group, IN_VIEW.cast);
    else if (mention.isPerson && mention.chance > 0.5)
      view.others = bringForward(view.others, group, IN_VIEW.others);
    if (mention.kind === "noun" && group.person) {
      const key = nounKey(mention, owner);
      view.nouns.set(key, bringForward(view.nouns.get(key) ?? [], group, IN_VIEW.noun));
    }
    return [];
  });
  return { groups, chances, isLink, options: weighed };
}
