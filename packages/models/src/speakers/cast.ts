import type { Steps } from "@referent/text";
import { groupBy } from "../batching.ts";
import { mergeNames } from "../names/merge-names.ts";
import { parseName } from "../names/parse-name.ts";
import { EXCLUSIVE_TITLES, type Gender } from "../names/word-lists.ts";
import { isDescription, type Mention } from "./mentions.ts";
import { countUsages, genderByPronouns, isPerson, toNameUse, type Usage } from "./name-uses.ts";
import type { TaggedDocument } from "./tagged-document.ts";
import { GENERIC_NOUNS } from "./word-lists.ts";

export const NARRATOR = "Narrator";

/** Somebody whom the caller knows to be in the text. */
export interface CastMember {
  name: string;
  aliases?: readonly string[];
  gender?: Gender | null;
}

/** Somebody who might speak. */
export interface Character {
  name: string;
  /** With the name. "Narrator" is among them for whoever says "I" outside quotes. */
  aliases: string[];
  gender?: Gender;
  kind: "named" | "described" | "narrator";
  /** Its index in the caller's cast, if it is there. */
  given?: number;
}

/** Spellings of one alias have the same key: "the Hatter" and "HATTER", or "Mr. Lee" and "Mr Lee". */
export const aliasKey = (alias: string): string =>
  alias
    .normalize()
    .toLowerCase()
    .replace(/^(the|an?) /, "")
    .replace(/ ?['’]/g, "'")
    .replace(/[.\s]+/g, " ")
    .trim();

const total = (usages: Usage[], key: Gender): number => usages.reduce((sum, usage) => sum + usage[key], 0);

/** "The Colonel" is the one colonel who is named, or the one who is named far more than the others. */
function joinBareTitles(groups: Usage[][]): Usage[][] {
  const titled = groups.flatMap((group) =>
    group.flatMap(({ name, count }) => {
      const { titles, words } = parseName(name);
      return words.length > 0 && titles.length > 0 ? { title: titles[0], group, count } : [];
    }),
  );
  const byTitle = groupBy(titled, ({ title }) => title);
  return groups.filter((bare) => {
    const { titles, words } = parseName(bare[0].name);
    if (words.length > 0 || EXCLUSIVE_TITLES.has(titles[0])) return true;
    const uses = (byTitle.get(titles[0]) ?? []).toSorted((a, b) => b.count - a.count);
    const countOf = (some: typeof uses): number => some.reduce((sum, { count }) => sum + count, 0);
    const own = countOf(uses.filter(({ group }) => group === uses[0].group));
    if (own <= 0.8 * countOf(uses)) return true;
    uses[0].group.push(...bare);
    return false;
  });
}

function toCharacter(group: Usage[]): Character {
  const shown = ({ name, afterThe, count }: Usage): string => (afterThe > count / 2 ? `the ${name}` : name);
  const aliases = group.toSorted((a, b) => b.count - a.count).map(shown);
  const parsed = aliases.map(parseName);
  const pronouns = { male: total(group, "male"), female: total(group, "female") };
  const gender =
    parsed.find((name) => name.gender)?.gender ??
    genderByPronouns(pronouns, 4) ??
    parsed.find((name) => name.likelyGender)?.likelyGender ??
    genderByPronouns(pronouns, 1);
  return { name: aliases[0], aliases, gender, kind: "named" };
}

function fromMember({ name, aliases = [], gender }: CastMember, given: number): Character {
  const all = [...new Set([name, ...aliases])];
  const named = all.every(isDescription) ? "described" : "named";
  const kind = all.some((alias) => aliasKey(alias) === aliasKey(NARRATOR)) ? "narrator" : named;
  return { name, aliases: all, gender: gender ?? undefined, kind, given };
}

/** Everybody who might speak, starting with the caller's cast. It sets each mention's `character`. */
export function* findCast(
  document: TaggedDocument,
  mentions: Mention[],
  given: readonly CastMember[],
): Steps<Character[]> {
  const cast = given.map(fromMember);
  const owners = new Map(
    cast.flatMap(({ aliases }, i) => aliases.map((alias) => [aliasKey(alias), i] as const)),
  );
  const ownerOf = (alias: string): number | undefined => owners.get(aliasKey(alias));
  /** Aliases that are not yet anybody's go to the owner of the commonest that is, or else to a new character. */
  function enrol(character: Character): void {
    const owner = character.aliases.map(ownerOf).find((index) => index !== undefined);
    const index = owner ?? cast.push({ ...character, aliases: [] }) - 1;
    cast[index].gender ??= character.gender;
    for (const alias of character.aliases) {
      if (ownerOf(alias) !== undefined) continue;
      owners.set(aliasKey(alias), index);
      cast[index].aliases.push(alias);
    }
  }

  const usages = yield* countUsages(document, mentions);
  const people = [...usages.values()].filter(isPerson);
  // "The Man" is not the surname of "the Tin Man".
  const isGeneric = ({ name }: Usage): boolean => GENERIC_NOUNS.has(name.toLowerCase());
  const merged = mergeNames(people.filter((usage) => !isGeneric(usage)).map(toNameUse));
  yield;
  const groups = merged.map(({ aliases }) => aliases.flatMap((alias) => usages.get(alias) ?? []));
  for (const group of [...joinBareTitles(groups), ...people.filter(isGeneric).map((usage) => [usage])])
    enrol(toCharacter(group));
  for (const [i, mention] of mentions.entries()) {
    if (i % 2000 === 0) yield;
    const { kind, text, gender } = mention;
    if (kind === "description") enrol({ name: text, aliases: [text], gender, kind: "described" });
    if (kind === "narrator") enrol({ name: NARRATOR, aliases: [NARRATOR], kind });
    if (kind !== "pronoun") mention.character = ownerOf(kind === "narrator" ? NARRATOR : text);
  }
  // Somebody who enters as "a stranger" is "the stranger" from then on.
  for (const { text, character = -1 } of mentions.filter(({ kind }) => kind === "description")) {
    const described = cast[character];
    if (described.given === undefined && /^an? /.test(described.name) && text.startsWith("the "))
      Object.assign(described, { name: text, aliases: [text] });
  }
  return cast;
}
