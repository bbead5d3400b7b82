// The layer that every answer about who is who is a view of.
import { ENTITY_TYPES, type EntityType } from "@referent/corpus";
import { cleanTextOf, flatMapInSteps, type Span, type Steps, spanIndexAt } from "@referent/text";
import { type Calibration, referenceScore } from "./calibration.ts";
import type { Group } from "./choices/group.ts";
import type { Grouping, Option, Setting } from "./choices/references.ts";
import { isAddress, MOST_RIVALS } from "./choices/speakers.ts";
import { genderOf } from "./gender.ts";
import { type Mention, type Role, type Story, typeChance } from "./mentions/mention.ts";
import { isPronoun, type Kind } from "./mentions/pronouns.ts";
import type { Gender } from "./names/word-lists.ts";
import { commonest } from "./people/names.ts";
import { aliasesOf, kindOf } from "./people/person.ts";

/** Another entity that may be meant, by its index, and the chance of that. */
export interface Rival {
  entity: number;
  score: number;
}

/** Its offsets count tokens. */
export interface EntityMention extends Span {
  head: number;
  /** `name`, `noun`, `clause`, or a family of pronouns such as `she`. */
  kind: Kind;
  /** The words that name or describe, without a relative clause or a possessive ending. */
  core: Span;
  role: Role;
  /** The chance that it belongs to this entity. */
  score: number;
  /** The likeliest first. Only where the decoder is asked for them. */
  rivals?: Rival[];
}

export interface Entity {
  name: string;
  /** For a character: the text's other names for them. */
  aliases: string[];
  /** Whether `name` is a proper name, a description or a pronoun, or the entity tells the story. */
  kind: "named" | "described" | "narrator";
  type: EntityType;
  gender?: Gender;
  /** Whether the caller's cast lists it. */
  isGiven: boolean;
  /** Whether it is of the cast: somebody who can speak, and whom a correction can name. */
  isInCast?: boolean;
  /** What the caller's cast says that they sound like. */
  voice?: string;
  /** In order. None, for one of the caller's cast whom the text never mentions. */
  mentions: EntityMention[];
}

/** Who says a quote, and to whom. Each is an index among the entities. */
export interface Attribution {
  speaker: number | null;
  /** The chance that the speaker is right. */
  score: number | null;
  /** The likeliest first. */
  addressees: number[];
  /** The nearest place where the text names or describes the speaker. */
  mention: Span | null;
  /** A quote that looks like a title is speech if the caller gives it to somebody. */
  speech: boolean;
  /** Only where the caller has said that nobody of the cast says it. */
  nobody?: true;
  /** Who else may say it, likewise. */
  rivals?: Rival[];
}

export interface Cast {
  /** In the order of their first mentions. */
  entities: Entity[];
  /** For each of the Document's quotes. */
  quotes: Attribution[];
  /** With rivals: the mentions that are no entity's and can be given to one, such as a "you" with no addressee. */
  strays?: EntityMention[];
}

const NO_ALIASES: string[] = [];
const NO_MENTIONS: Mention[] = [];
/** A rival that is less likely than this is left out. */
const LEAST_RIVAL = 0.005;

/** Anybody who is "I" or "you" is taken for a person, so those say nothing of whether a character is an animal. */
function typeOf({ linked }: Decided["story"], { mentions, person }: Group): EntityType {
  const counted = person ? mentions.filter((mention) => !isPronoun(mention)) : mentions;
  const votes = ENTITY_TYPES.map((_, type) =>
    counted.reduce((sum, one) => sum + typeChance(linked, one, type), 0),
  );
  const type = ENTITY_TYPES[Math.max(0, votes.indexOf(Math.max(...votes)))];
  return person && type !== "animal" && type !== "organization" ? "person" : type;
}

function nameOf({ document }: Decided["story"], { mentions, isNamedThing }: Group): string {
  const nouns = mentions.filter(({ kind }) => kind === "name" || (kind === "noun" && !isNamedThing));
  const shown =
    nouns.length > 0 ? commonest(nouns, ({ key, word }) => (isNamedThing ? key : word)) : mentions[0];
  const hasArticle = shown.kind === "name" && /^the$/i.test(document.tokens[shown.start].form);
  return cleanTextOf(document, { start: hasArticle ? shown.start : shown.core.start, end: shown.core.end });
}

/** A "you" or "my dear" whose addressee is unknown is no entity, and nor is a lone clause or an unlikely mention. */
function isEntity({ mentions }: Group): boolean {
  if (mentions.length === 1 && (mentions[0].kind === "clause" || mentions[0].chance <= 0.5)) return false;
  return !mentions.every(isAddress);
}

/** It has no list of the mentions, so that each can be let go once its entity is written. */
export interface Decided extends Pick<Setting, "speeches"> {
  story: Omit<Story, "mentions" | "indices">;
  /** Only where rivals are wanted. */
  pins?: Setting["pins"];
}

export function* toCast(
  { story, speeches, pins }: Decided,
  { groups, chances, isLink, options }: Grouping,
  calibration: Calibration,
): Steps<Cast> {
  const inScenes = new Set(
    speeches.flatMap(({ speaker, addressees }) => [
      speaker?.person,
      ...addressees.map(({ person }) => person),
    ]),
  );
  const kept = groups.filter(
    (group) => (group.person && (group.person.member || inScenes.has(group.person))) || isEntity(group),
  );
  for (const { mentions } of kept) mentions.sort((a, b) => a.start - b.start || b.end - a.end);
  const firstOf = ({ mentions }: Group): number => mentions[0]?.start ?? story.document.tokens.length;
  kept.sort((a, b) => firstOf(a) - firstOf(b));

  const indices = new Map(pins ? kept.map((group, i) => [group, i]) : []);
  const rivalsAmong = (all: Option[], own?: Group): Rival[] =>
    all
      .filter(([group, chance]) => group !== own && chance >= LEAST_RIVAL && indices.has(group))
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_RIVALS)
      .map(([group, score]) => ({ entity: indices.get(group) as number, score }));
  function scored({ start, end, head, kind, core, role, line, index }: Mention, own: Group): EntityMention {
    const chance = chances[index];
    const score = isLink[index]
      ? calibration.calibrateLink(chance)
      : referenceScore(calibration, chance, { kind, role, line });
    const mention: EntityMention = { start, end, head, kind, core, role, score };
    if (options) mention.rivals = rivalsAmong(options[index], own);
    return mention;
  }
  const entities = yield* flatMapInSteps(kept, (group): Entity[] => {
    const { person, mentions, votes, isNamedThing } = group;
    const names = person && aliasesOf(person);
    const type = typeOf(story, group);
    const gender = person || type === "person" || type === "animal" ? genderOf(votes) : undefined;
    const kind = person ? kindOf(person) : isNamedThing ? "named" : "described";
    const name = names?.[0] ?? nameOf(story, group);
    if (!person) group.mentions = NO_MENTIONS;
    return [
      {
        name,
        aliases: names?.slice(1) ?? NO_ALIASES,
        kind,
        type,
        gender,
        isGiven: person?.member !== undefined,
        isInCast: person !== undefined,
        voice: person?.member?.voice ?? undefined,
        mentions: mentions.map((mention) => scored(mention, group)),
      },
    ];
  });

  const ids = new Map(kept.flatMap(({ person }, id) => (person ? [[person, id] as const] : [])));
  const namings = new Map<number, Span[]>();
  function mentionOf(id: number, line: number): Span | null {
    const tag = story.tagged[line];
    if (!namings.has(id)) {
      const all = kept[id].mentions.filter((one) => !isPronoun(one) || (one.kind === "i" && one.line < 0));
      const narrated = all.filter((one) => one.line < 0);
      namings.set(
        id,
        (narrated.length > 0 ? narrated : all).map(({ core }) => core).sort((a, b) => a.end - b.end),
      );
    }
    const spans = namings.get(id) ?? [];
    const next = spanIndexAt(spans, story.lines[line].start);
    const isOwn = tag && spans[spanIndexAt(spans, tag.head)] === tag.core;
    return (isOwn ? tag.core : (spans[next - 1] ?? spans[next])) ?? null;
  }
  const quotes = story.document.quotes.map(
    ({ speech }): Attribution => ({ speaker: null, score: null, addressees: [], mention: null, speech }),
  );
  yield* flatMapInSteps(speeches.entries(), ([line, { speaker, addressees, isSettled }]) => {
    const quote = quotes[story.lines[line].quote];
    const id = speaker && ids.get(speaker.person);
    quote.addressees = addressees.flatMap(({ person }) => ids.get(person) ?? []);
    if (isSettled && !speaker) quote.nobody = true;
    if (speaker && id !== undefined)
      Object.assign(quote, { speaker: id, score: speaker.chance, mention: mentionOf(id, line) });
    if (pins)
      quote.rivals = rivalsAmong(
        (speaker?.rivals ?? []).map(({ person, chance }) => [groups[person.id], chance]),
      );
    return [];
  });
  if (!pins) return { entities, quotes };
  const strays = yield* flatMapInSteps(groups, (group) =>
    (indices.has(group) ? [] : group.mentions)
      .filter((mention) => isAddress(mention) || pins.has(mention))
      .map((mention) => scored(mention, group)),
  );
  return { entities, quotes, strays };
}
