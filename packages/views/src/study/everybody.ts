import { type Cast, type Entity, isPronoun } from "@referent/cast";
import { type Character, charactersOf } from "../speakers.ts";

/** Somebody outside the cast counts if they are one person, and the text comes back to them. */
function isSilentCharacter({ isInCast, type, mentions }: Entity): boolean {
  if (isInCast) return mentions.length > 0 && type !== "organization";
  const lean = mentions.reduce(
    (sum, { kind }) => sum + Number(/^(he|she|i)$/.test(kind)) - Number(/^(we|they|it)$/.test(kind)),
    0,
  );
  return type === "person" && mentions.length > 1 && lean > 0 && !mentions.every(isPronoun);
}

/** By their index among the entities. */
export function everybodyIn(cast: Cast, all: boolean): Map<number, Character> {
  const characters = charactersOf(cast);
  const silent = [...cast.entities.entries()]
    .filter(
      ([index, entity]) =>
        !characters.has(index) && (isSilentCharacter(entity) || (all && entity.type === "person")),
    )
    .sort(([, a], [, b]) => b.mentions.length - a.mentions.length);
  for (const [index, { name, aliases, gender = null }] of silent)
    characters.set(index, { id: characters.size, name, aliases, gender, lines: 0 });
  return characters;
}
