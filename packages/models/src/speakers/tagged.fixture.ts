import { PLAIN_SCORERS, storyOf } from "../../../cast/src/story.fixture.ts";

/** Names are in brackets. Each label is a quote's words, its speaker's index and its type. */
export function exampleOf(id, marked, characters, labels) {
  const annotated = storyOf(marked);
  const { text } = annotated;
  const quotations = labels.map(([words, speaker, type]) => {
    const start = text.indexOf(words);
    return { parts: [{ start, end: start + words.length }], speaker, type, addressees: [1 - speaker] };
  });
  return {
    formatVersion: 1,
    kind: "document",
    id,
    text,
    characters,
    quotations,
    annotated,
    scorers: PLAIN_SCORERS,
  };
}
