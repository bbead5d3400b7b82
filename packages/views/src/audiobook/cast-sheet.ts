// A script with all that its producer needs: who each character is, their voices, and the lines to check.
import type { Steps } from "@referent/text";
import { type ScriptChapter, scriptOf } from "../script.ts";
import type { CastDocument } from "../span.ts";
import { type Character, charactersOf, speakersOf } from "../speakers.ts";
import { findSpeech, type Speech } from "../speech.ts";
import { type Double, findDoubles } from "./doubles.ts";
import { type Doubt, doubtfulLines } from "./doubts.ts";
import { conversationsOf } from "./turns.ts";
import { dealVoices, type VoiceOptions } from "./voices.ts";

/** A row of the cast sheet. */
export interface Role extends Character, Speech {
  /** The caller's, or else one that was dealt. */
  voice: string;
  /** The title of the chapter in which they first speak. Null if they never do. */
  firstChapter: string | null;
  /** Those with more lines who may be the same person. */
  maybe: Double[];
}

export interface ScriptResult {
  /** Their parts' `text`, joined in order, is the whole text. */
  chapters: ScriptChapter[];
  characters: Role[];
  /** It also reads headings, and the lines that have no speaker. */
  narration: { voice: string };
  /** The most useful to correct comes first. */
  doubts: Doubt[];
}

export function* audiobookOf(document: CastDocument, options: VoiceOptions = {}): Steps<ScriptResult> {
  const { quotes, characters } = yield* speakersOf(document);
  const chapters = yield* scriptOf(document, quotes);
  const entities = [...charactersOf(document.cast).keys()];
  const kinds = entities.map((index) => document.cast.entities[index].kind);
  const conversations = conversationsOf(chapters);
  const firsts = new Map(
    conversations
      .flat()
      .reverse()
      .map(({ character, chapter }) => [character, chapters[chapter].title]),
  );
  const [speechOf, doubles] = [
    yield* findSpeech(document),
    yield* findDoubles(characters, kinds, conversations),
  ];
  const { narration, voices } = dealVoices(characters, conversations, kinds.indexOf("narrator"), options);
  return {
    chapters,
    characters: characters.map(({ id }) => ({
      ...characters[id],
      voice: voices[id],
      firstChapter: firsts.get(id) ?? null,
      ...speechOf(entities[id]),
      maybe: doubles[id],
    })),
    narration: { voice: narration },
    doubts: doubtfulLines(chapters, quotes),
  };
}
