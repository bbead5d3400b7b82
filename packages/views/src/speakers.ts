import type { Cast } from "@referent/cast";
import { flatMapInSteps, type Steps, type Turn } from "@referent/text";
import { type CastDocument, spanOf, type TextSpan } from "./span.ts";

/** Somebody who speaks or is spoken to. */
export interface Character {
  /** Its index in `characters`. */
  id: number;
  /** The usual name, a description such as "the porter", or "Narrator". */
  name: string;
  /** The text's other names for this character. */
  aliases: string[];
  /** Null where the text does not show it. */
  gender: "male" | "female" | null;
  /** How many quotes are theirs. */
  lines: number;
  /** Only where the caller's cast gives one. */
  voice?: string;
}

/** Who says something, and to whom. */
export interface Voice {
  /** The character's name, or null when it is unknown. */
  speaker: string | null;
  /** An id in `characters`. */
  character: number | null;
  /** The chance that the speaker is right. Null where there is no speaker, or a rule chose it. */
  score: number | null;
  /** Ids in `characters`. */
  addressees: number[];
  /** Only where a correction gives it to nobody, so that it is not in doubt. */
  nobody?: true;
}

/** An outermost quote with its marks, or a turn of a transcript, subtitles or a play. */
export interface Quote extends TextSpan, Voice, Turn {
  /** Where the text names or describes the speaker: in the speech tag, or else nearby. */
  mention: TextSpan | null;
  /** False for a nickname, a title or a scare quote, which has no speaker. */
  speech: boolean;
}

export interface SpeakersResult {
  quotes: Quote[];
  /** Those with the most lines first. */
  characters: Character[];
}

/** By their index among the entities: those who speak, are spoken to, or were in the caller's cast. */
export function charactersOf({ entities, quotes }: Cast): Map<number, Character> {
  const lines = new Map(entities.flatMap(({ isGiven }, i) => (isGiven ? [[i, 0] as [number, number]] : [])));
  for (const { speaker, addressees } of quotes) {
    if (speaker !== null) lines.set(speaker, (lines.get(speaker) ?? 0) + 1);
    for (const addressee of addressees) lines.set(addressee, lines.get(addressee) ?? 0);
  }
  const mostFirst = [...lines].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return new Map(
    mostFirst.map(([index, count], id) => {
      const { name, aliases, gender = null, voice } = entities[index];
      return [index, { id, name, aliases, gender, lines: count, ...(voice && { voice }) }];
    }),
  );
}

/** What the file says of a speech. A field that it does not give is left out. */
export const turnOf = ({ label, time }: Turn = {}): Turn => ({
  ...(label && { label }),
  ...(time && { time }),
});

export function* speakersOf(document: CastDocument): Steps<SpeakersResult> {
  const characters = charactersOf(document.cast);
  const quotes = yield* flatMapInSteps(document.cast.quotes.entries(), ([i, attribution]): Quote[] => {
    const { speaker, score, addressees, mention, speech, nobody } = attribution;
    const character = characters.get(speaker ?? -1);
    return [
      {
        ...spanOf(document, document.quotes[i]),
        speaker: character?.name ?? null,
        mention: mention && spanOf(document, mention),
        speech,
        character: character?.id ?? null,
        score,
        addressees: addressees.flatMap((addressee) => characters.get(addressee)?.id ?? []),
        ...turnOf(document.quotes[i]),
        ...(nobody && { nobody }),
      },
    ];
  });
  return { quotes, characters: [...characters.values()] };
}
