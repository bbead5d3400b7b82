// All that a text says of each of its characters, silent ones included.
import type { Entity } from "@referent/cast";
import { flatMapInSteps, type Span, type Steps, spanIndexAt } from "@referent/text";
import type { Character } from "../speakers.ts";
import { findSpeech, type Speech } from "../speech.ts";
import { type Deeds, findDeeds, type ParsedDocument } from "./deeds.ts";
import { everybodyIn } from "./everybody.ts";
import { type CharacterEdge, findEdges } from "./networks.ts";

export interface Profile extends Character, Speech, Deeds {
  /** `described` is known by a description, as "the porter" is. `passing` is followed through one passage only. */
  kind: Entity["kind"] | "passing";
  /** How often the text refers to them, by any name, description or pronoun. */
  mentions: number;
  /** Their mentions in each of the result's `chapters`. */
  chapters: number[];
}

export interface CharactersResult {
  /** Those of `speakers` come first, with the same ids. The silent follow, with the most mentioned first. */
  characters: Profile[];
  edges: CharacterEdge[];
  /** One with an empty title comes first if somebody is mentioned before any chapter. */
  chapters: (Span & { title: string })[];
}

/** `all` adds groups of people, and those who are mentioned once or only by pronouns. */
export function* profilesOf(document: ParsedDocument, all = false): Steps<CharactersResult> {
  const { tokens, text, cast } = document;
  const everybody = everybodyIn(cast, all);
  const indices = [...everybody.keys()];
  const [speechOf, deeds] = [yield* findSpeech(document), yield* findDeeds(document, indices)];

  const chapters = document.chapters.map(({ title, start, end }) => ({ title, start, end }));
  const opening = chapters[0]?.start ?? text.length;
  if (indices.some((index) => tokens[cast.entities[index].mentions[0]?.start]?.start < opening))
    chapters.unshift({ title: "", start: 0, end: opening });
  const starts = chapters.map(({ start }) => ({ start, end: start }));

  const characters = yield* flatMapInSteps(everybody, ([index, character]): Profile[] => {
    const { kind, isInCast, mentions } = cast.entities[index];
    const counts = chapters.map(() => 0);
    for (const { start } of mentions) counts[spanIndexAt(starts, tokens[start].start) - 1]++;
    const { words, samples } = speechOf(index);
    const presence = { words, mentions: mentions.length, chapters: counts, samples };
    return [{ ...character, kind: isInCast ? kind : "passing", ...presence, ...(deeds.get(index) as Deeds) }];
  });
  const ids = new Map([...everybody].map(([index, { id }]) => [index, id]));
  return { characters, edges: yield* findEdges(document, ids), chapters };
}
