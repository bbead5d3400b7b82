import { type Annotated, inBatches, type Pause } from "@referent/annotate";
import { RESULT_BATCH, spanOf, type TextSpan } from "../span.ts";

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
}

/** An outermost quote, with its marks. */
export interface Quote extends TextSpan, Voice {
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

/** By their index in the layer's cast: those who speak, are spoken to, or were in the caller's cast. */
function charactersOf({ cast, quotes }: Annotated<"speakers">["speakers"]): Map<number, Character> {
  const lines = new Map(
    cast.flatMap(({ given }, i) => (given === undefined ? [] : [[i, 0] as [number, number]])),
  );
  for (const { character, addressees } of quotes) {
    if (character !== null) lines.set(character, (lines.get(character) ?? 0) + 1);
    for (const addressee of addressees) lines.set(addressee, lines.get(addressee) ?? 0);
  }
  const mostFirst = [...lines].sort((a, b) => b[1] - a[1]);
  return new Map(
    mostFirst.map(([index, count], id) => {
      const { name, aliases, gender = null } = cast[index];
      return [index, { id, name, aliases: aliases.filter((alias) => alias !== name), gender, lines: count }];
    }),
  );
}

export async function speakersResult(document: Annotated<"speakers">, pause: Pause): Promise<SpeakersResult> {
  const characters = charactersOf(document.speakers);
  const quotes = await inBatches(document.quotes, RESULT_BATCH, pause, (batch, first) =>
    batch.map((quote, i): Quote => {
      const { character, score, addressees, mention } = document.speakers.quotes[first + i];
      const speaker = character === null ? undefined : characters.get(character);
      return {
        ...spanOf(document, quote),
        speaker: speaker?.name ?? null,
        mention: mention && spanOf(document, mention),
        speech: quote.speech,
        character: speaker?.id ?? null,
        score,
        addressees: addressees.flatMap((addressee) => characters.get(addressee)?.id ?? []),
      };
    }),
  );
  return { quotes, characters: [...characters.values()] };
}
