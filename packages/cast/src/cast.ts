// The layer that every answer about who is who is a view of.
import { ENTITY_TYPES, type EntityType } from "@referent/corpus";
import { cleanTextOf, flatMapInSteps, type Span, type Steps, spanIndexAt } from "@referent/text";
import type { Group } from "./choices/group.ts";
import type { Grouping, Setting } from "./choices/references.ts";
import { isAddress } from "./choices/speakers.ts";
import { genderOf } from "./gender.ts";
import type { Mention, Role, Story } from "./mentions/mention.ts";
import { isPronoun, type Kind } from "./mentions/pronouns.ts";
import type { Gender } from "./names/word-lists.ts";
import { commonest } from "./people/names.ts";
import { aliasesOf, kindOf } from "./people/person.ts";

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
}

export interface Cast {
  /** In the order of their first mentions. */
  entities: Entity[];
  /** For each of the Document's quotes. */
  quotes: Attribution[];
}

/** Anybody who is "I" or "you" is taken for a person, so those say nothing of whether a character is an animal. */
function typeOf({ mentions, person }: Group): EntityType {
  const counted = person ? mentions.filter((mention) => !isPronoun(mention)) : mentions;
  const votes = ENTITY_TYPES.map((_, type) => counted.reduce((sum, { classes }) => sum + classes[type], 0));
  const type = ENTITY_TYPES[Math.max(0, votes.indexOf(Math.max(...votes)))];
  return person && type !== "animal" && type !== "organization" ? "person" : type;
}

function nameOf({ document }: Story, { mentions, isNamedThing }: Group): string {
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

/** What a reference to a person rests on: its name, the line's speaker or addressee, or a choice among those in view. */
export const REFERENCE_SORTS = ["name", "speaker", "addressee", "pronoun", "noun"] as const;
export type ReferenceSort = (typeof REFERENCE_SORTS)[number];

export function sortOf({ kind, role }: Pick<Mention, "kind" | "role">): ReferenceSort {
  if (kind === "name") return kind;
  if (kind === "i" || role === "speaker") return "speaker";
  if (kind === "you" || role === "vocative") return "addressee";
  return kind === "noun" ? kind : "pronoun";
}

/** Each makes a score of a network's own chance. */
export interface Calibration {
  calibrateLink(chance: number): number;
  calibrateReference(chance: number, sort: ReferenceSort): number;
  calibrateSpeaker(chance: number): number;
}

export function* toCast(
  { story, speeches }: Setting,
  { groups, chances }: Grouping,
  { calibrateLink, calibrateReference }: Calibration,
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

  function scored({ start, end, head, kind, core, role, index }: Mention): EntityMention {
    const { chance, isLink } = chances[index];
    // Only the caller or the file makes anything certain.
    const own = (): number =>
      chance === 1 ? 1 : calibrateReference(Math.min(1, chance), sortOf({ kind, role }));
    return { start, end, head, kind, core, role, score: isLink ? calibrateLink(chance) : own() };
  }
  const entities = yield* flatMapInSteps(kept, (group): Entity[] => {
    const { person, mentions, votes, isNamedThing } = group;
    const [name, ...aliases] = person ? aliasesOf(person) : [nameOf(story, group)];
    const type = typeOf(group);
    const gender = person || type === "person" || type === "animal" ? genderOf(votes) : undefined;
    const kind = person ? kindOf(person) : isNamedThing ? "named" : "described";
    return [
      {
        name,
        aliases,
        kind,
        type,
        gender,
        isGiven: person?.member !== undefined,
        isInCast: person !== undefined,
        voice: person?.member?.voice ?? undefined,
        mentions: mentions.map(scored),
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
    return [];
  });
  return { entities, quotes };
}
