// The full and the short name of each entity that has a name.
import { type Entity, type EntityMention, isCapitalisedAt, parseName, wordAt } from "@referent/cast";
import { cleanTextOf } from "@referent/text";
import type { Tagged, Wording } from "./wording.ts";

export interface Names {
  full: Wording;
  short?: Wording;
  /** The name that a mention itself has, if it shares no word with the full one, as "Lizzy" does with "Elizabeth". */
  otherAt(mention: EntityMention): Wording | undefined;
}

interface Spelling {
  text: string;
  mentions: EntityMention[];
  /** Without titles and particles. */
  length: number;
}

/** A longer run of capitals is a heading or a list, and no name. */
const MOST_WORDS = { person: 4, other: 6 };

/** A name with the rest of it that follows its head, as in "Bank of England" and "Apollo 11". */
export function nameIn(document: Tagged, { core, end: limit }: EntityMention): string {
  let { end } = core;
  for (let next = end; next < limit; next++) {
    if (isCapitalisedAt(document, next) || /^\d+$/.test(wordAt(document, next))) end = next + 1;
    else if (!/^(of|for|the|&|-|de|la|von|van)$/.test(wordAt(document, next))) break;
  }
  return cleanTextOf(document, { start: core.start, end }).replace(/^the /i, "");
}

/** Whether a name has taken in the end of an office, as "State Albright" has of "Secretary of State". */
function endsOffice(document: Tagged, { core }: EntityMention, name: string): boolean {
  const { titles, words, likelyGender } = parseName(name);
  const followsOf = wordAt(document, core.start - 1) === "of" && isCapitalisedAt(document, core.start - 2);
  return followsOf && words.length > 1 && titles.length === 0 && likelyGender === undefined;
}

function spellingsOf(document: Tagged, { mentions, type }: Entity): Spelling[] {
  const spellings = new Map<string, Spelling>();
  for (const mention of mentions.filter(({ kind }) => kind === "name")) {
    const text = nameIn(document, mention);
    if (type === "person" && endsOffice(document, mention, text)) continue;
    const spelling = spellings.get(text.toLowerCase()) ?? {
      text,
      mentions: [],
      length: parseName(text).words.length,
    };
    // A heading's capitals give way to the usual spelling.
    if (!/\p{Ll}/u.test(spelling.text)) spelling.text = text;
    spelling.mentions.push(mention);
    spellings.set(text.toLowerCase(), spelling);
  }
  return [...spellings.values()].sort((a, b) => b.mentions.length - a.mentions.length);
}

/** "The Hatter" and "the wicked Witch" do. "The late Ida Blom" and "the painter Rubens" do not. */
function takesArticle(document: Tagged, { text, mentions }: Spelling): boolean {
  const { titles, words, likelyGender } = parseName(text);
  const isCommonNoun = titles.length + words.length === 1 && likelyGender === undefined;
  const votes = mentions.map(({ start, core }): number => {
    const isOwn = (token: number): boolean => token >= start && wordAt(document, token) === "the";
    if (isOwn(core.start) || isOwn(core.start - 1)) return 1;
    if (isOwn(start))
      return isCommonNoun && /^(JJ|VB[NG])/.test(document.tags.pos[core.start - 1]) ? 1 : -0.5;
    // A name that qualifies a noun, as in "a United States citizen", has no article of its own.
    return /^(NN|JJ)/.test(document.tags.pos[core.end] ?? "") ? -0.1 : -1;
  });
  return votes.reduce((sum, vote) => sum + vote, 0) > 0;
}

function wordingOf(document: Tagged, entity: Entity, sort: Wording["sort"], spelling: Spelling): Wording {
  const hasArticle = takesArticle(document, spelling);
  const [source] = spelling.mentions;
  const isPlural =
    (hasArticle || document.tags.pos[source.head].endsWith("S")) &&
    entity.gender === undefined &&
    /[^s']s$/.test(document.tokens[source.head].form);
  return { sort, words: `${hasArticle ? "the " : ""}${spelling.text}`, isPlural, source };
}

/** A full name holds the usual one, or for a person may stand beside it: "Helmut Panke" and "Mr Panke". */
function isFuller(spelling: Spelling, usual: Spelling, isPerson: boolean): boolean {
  if (spelling.length <= usual.length || spelling.length > MOST_WORDS[isPerson ? "person" : "other"])
    return false;
  const isAcronym = !isPerson && /^\p{Lu}{2,}$/u.test(usual.text);
  const { words } = parseName(spelling.text);
  const own = parseName(usual.text).words;
  // "The Norton Bridge" is named after Norton, and is not his name.
  const isAtEnd = !isPerson || words.at(-1) === own.at(-1) || words[0] === own[0];
  return isAcronym || (isAtEnd && own.every((word) => words.includes(word)));
}

/** Gives an entity's names, or nothing if it has none. */
export function namer(document: Tagged): (entity: Entity) => Names | undefined {
  const bearers = new Map<string, Set<Entity>>();
  for (const entity of document.cast.entities.filter(({ kind }) => kind === "named"))
    for (const word of [entity.name, ...entity.aliases].flatMap((name) => parseName(name).words))
      bearers.set(word, (bearers.get(word) ?? new Set()).add(entity));

  /** Where the text has no short name, a surname that nobody else bears will do. */
  function surnameOf(entity: Entity, full: Wording): Wording | undefined {
    const { words, suffix, likelyGender } = parseName(full.words);
    const surname = /(?<=^|\p{Lu}\S* )\p{Lu}\S+$/u.exec(full.words)?.[0];
    const isPlain =
      words.length >= 2 && words.length <= 3 && likelyGender !== undefined && !suffix && !entity.isGiven;
    return isPlain && surname && bearers.get(words[words.length - 1])?.size === 1
      ? { ...full, sort: "short", words: surname }
      : undefined;
  }

  return (entity) => {
    const spellings = spellingsOf(document, entity);
    const isPerson = entity.type === "person" || entity.type === "animal";
    if (entity.isGiven)
      return { full: { sort: "full", words: entity.name, isPlural: false }, otherAt: () => undefined };
    const usual = spellings.find(({ text }) => text === entity.name) ?? spellings[0];
    if (!usual) return undefined;
    const isOwn = (one: Spelling): boolean =>
      !isPerson || takesArticle(document, one) === takesArticle(document, usual);
    const fuller = spellings.filter((one) => isFuller(one, usual, isPerson) && isOwn(one));
    // Of a person's fuller names, the shortest is least likely to have taken in a job's title.
    const longest = (isPerson ? fuller.sort((a, b) => a.length - b.length) : fuller)[0];
    const whole = isPerson && usual.length > 1 ? usual : (longest ?? usual);
    const full = wordingOf(document, entity, "full", whole);
    const shorter =
      whole === usual ? spellings.find((one) => one.length > 0 && isFuller(whole, one, isPerson)) : usual;
    const known = new Set([whole, usual].flatMap(({ text }) => parseName(text).words));
    const others = new Map<EntityMention, Wording>();
    for (const other of spellings.filter(
      ({ text, length }) => length > 0 && !parseName(text).words.some((word) => known.has(word)),
    )) {
      const wording = wordingOf(document, entity, "short", other);
      for (const mention of other.mentions) others.set(mention, wording);
    }
    const short = shorter
      ? wordingOf(document, entity, "short", shorter)
      : isPerson
        ? surnameOf(entity, full)
        : undefined;
    return { full, short, otherAt: (mention) => others.get(mention) };
  };
}
