// Model-written scenes whose cast is given, so that tests see the views alone.
import { finish, readDocument } from "@referent/text";
import { audiobookOf } from "./index.ts";

/**
 * `lines` are [speaker, score, words], each in a paragraph of its own, or strings, which are paragraphs as they
 * stand. `people` says more of a speaker. One whose name has no capital is known by a description.
 */
export function sceneOf(lines, people = {}) {
  const said = lines.filter(Array.isArray);
  const names = [...new Set(said.flatMap(([name]) => name ?? []))];
  const paragraphs = lines.map((line) => (Array.isArray(line) ? `"${line[2] ?? "It is so."}"` : line));
  const entities = names.map((name) => ({
    name,
    aliases: [],
    kind: /^\p{Ll}/u.test(name) ? "described" : "named",
    type: "person",
    mentions: [],
    ...people[name],
  }));
  const quotes = said.map(([name, score = 1]) => ({
    speaker: name === null ? null : names.indexOf(name),
    score: name === null ? null : score,
    addressees: [],
    mention: null,
    speech: true,
  }));
  return { ...readDocument(paragraphs.join("\n\n"), { format: "markdown" }), cast: { entities, quotes } };
}

export const scriptFor = (lines, people = {}, options = {}) =>
  finish(audiobookOf(sceneOf(lines, people), options));

/** Enough narration to end a conversation. */
export const LATER = ["It rained.", "Night came.", "The day broke."];

/** Two people take turns, twice each. */
export const talk = (one, other) => [[one], [other], [one], [other], ...LATER];
