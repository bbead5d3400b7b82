// The answers, arranged for looking people up.
import { aliasKey } from "@referent/cast";
import type { Mark, Somebody } from "@referent/views";
import type { Quote, Role } from "referent";
import type { Answered } from "./work/desk.ts";

export interface Person extends Somebody {
  /** Their row of the cast sheet, if they speak or are spoken to. */
  role?: Role;
  /** Which of the page's colours is theirs. One who is passing has none. */
  colour?: number;
  marks: Mark[];
  quotes: Quote[];
  /** Where they are mentioned or speak, in order. */
  places: number[];
}

export interface Known extends Omit<Answered, "people"> {
  /** By id. */
  people: Person[];
  /** Those whom a correction can name, with the most seen first. */
  cast: Person[];
  personOf(entity: number | null): Person | undefined;
  /** Whoever of the cast has this name or alias. */
  named(name: string): Person | undefined;
  marksOf(entity: number): Mark[];
}

const COLOURS = 8;
/** In characters: people who appear within such a stretch should differ in colour. */
const SCENE = 5000;

/** A speaker or mention whose score is below this is a guess. */
export const SURE = 0.7;

export const isUnsure = ({ speech, score, nobody }: Quote): boolean =>
  speech && !nobody && (score ?? 0) < SURE;

const namesOf = ({ name, aliases }: Somebody): string[] => [name, ...aliases];

/** Who somebody of other answers is in these, even if renamed or merged. */
export const heirOf = (person: Somebody, { named }: Pick<Known, "named">): Person | undefined =>
  namesOf(person).map(named).find(Boolean);

function groupedBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

/**
 * Everybody keeps the colour that they had, so that only what a correction has moved looks different. Somebody new
 * gets the one that is least seen where they appear.
 */
function paint(cast: Person[], named: Known["named"], before?: Known): void {
  for (const old of before?.cast ?? []) {
    const heir = heirOf(old, { named });
    if (heir && (heir.colour === undefined || heir.name === old.name)) heir.colour = old.colour;
  }
  const wearers = Array.from({ length: COLOURS }, () => ({ places: 0, scenes: new Map<number, number>() }));
  const scenesOf = ({ places }: Person): number[] => places.map((place) => Math.floor(place / SCENE));
  function wear(person: Person, colour: number): void {
    const own = wearers[colour];
    person.colour = colour;
    own.places += 1 + person.places.length;
    for (const scene of scenesOf(person)) own.scenes.set(scene, (own.scenes.get(scene) ?? 0) + 1);
  }
  for (const person of cast) if (person.colour !== undefined) wear(person, person.colour);
  for (const person of cast.filter(({ colour }) => colour === undefined)) {
    const own = scenesOf(person);
    const clashes = wearers.map(({ scenes }) =>
      own.reduce((sum, scene) => sum + (scenes.get(scene) ?? 0), 0),
    );
    const [best] = [...wearers.keys()].sort(
      (a, b) => clashes[a] - clashes[b] || wearers[a].places - wearers[b].places,
    );
    wear(person, best);
  }
}

/** `before` is what was shown until now. */
export function knownFrom(answered: Answered, before?: Known): Known {
  const marks = groupedBy(answered.marks, ({ entity }) => entity);
  const lines = groupedBy(answered.analysis.quotes, ({ character }) => character);
  const people = answered.people.map((one): Person => {
    const [own, quotes] = [marks.get(one.entity) ?? [], lines.get(one.id) ?? []];
    const places = [...own, ...quotes].map(({ start }) => start).sort((a, b) => a - b);
    return { ...one, role: answered.script.characters[one.id], marks: own, quotes, places };
  });
  const cast = people
    .filter(({ kind }) => kind !== "passing")
    .sort((a, b) => b.places.length - a.places.length);
  const byEntity = new Map(people.map((one) => [one.entity as number | null, one]));
  const byName = new Map([
    ...cast.flatMap((one) => one.aliases.map((alias) => [aliasKey(alias), one] as const)),
    ...cast.map((one) => [aliasKey(one.name), one] as const),
  ]);
  const named = (name: string): Person | undefined => byName.get(aliasKey(name));
  paint(cast, named, before?.isWhole === answered.isWhole ? before : undefined);
  return {
    ...answered,
    people,
    cast,
    named,
    personOf: (entity) => byEntity.get(entity),
    marksOf: (entity) => marks.get(entity) ?? [],
  };
}
