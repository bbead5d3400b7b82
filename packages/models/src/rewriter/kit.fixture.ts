import { PLAIN_SCORERS, storyOf } from "../../../cast/src/story.fixture.ts";
import { parseConfig } from "../registry.ts";

/** `characters` says who each mention is. The last is linked to the first, rightly or not. */
function storyWith(id, marked, probability, characters) {
  const annotated = storyOf(marked, { [characters.length - 1]: { 0: probability } });
  const { text, tokens, candidates } = annotated;
  const spans = candidates.map(({ start, end }) => ({
    start: tokens[start].start,
    end: tokens[end - 1].end,
  }));
  const entities = [...new Set(characters)].map((name) => ({
    mentions: spans.filter((_, i) => characters[i] === name),
  }));
  return { formatVersion: 2, kind: "document", id, text, entities, annotated, scorers: PLAIN_SCORERS };
}

/** Model-written. */
const examples = [
  storyWith("one", "Then [Tom] sat. [He] read.", 0.95, ["Tom", "Tom"]),
  storyWith("two", "Then [Tom] met [Omar]. [He] read.", 0.6, ["Tom", "Omar", "Omar"]),
];

export const cases = [
  ["rewriter", parseConfig({ task: "rewriter", width: 4, minCount: 1, dropout: 0 }), examples],
];
