import { PLAIN_SCORERS, storyOf } from "../../../cast/src/story.fixture.ts";
import { parseConfig } from "../registry.ts";

/** `characters` says who each mention is. No link helps, so all must be learnt. */
function bookOf(id, marked, characters) {
  const annotated = storyOf(marked);
  const { text, tokens, candidates } = annotated;
  const references = candidates.map(({ start, end }, i) => ({
    start: tokens[start].start,
    end: tokens[end - 1].end,
    character: characters[i],
    kind: "noun",
  }));
  const cast = [...new Set(characters)].map((name) => ({ name, aliases: [] }));
  return {
    formatVersion: 2,
    kind: "document",
    id,
    text,
    characters: cast,
    references,
    entities: cast.map(({ name }) => ({
      mentions: references.filter(({ character }) => character === name),
    })),
    annotated,
    scorers: PLAIN_SCORERS,
  };
}

/** Model-written. */
const examples = [
  bookOf("one", "Then [Tom Lee] met [Omar]. [Tom] sat. [He] read.", ["Tom", "Omar", "Tom", "Tom"]),
  bookOf("two", "Then [Ann Lee] met [Mrs. Lee] there.", ["Ann", "her mother"]),
];

const config = { task: "cast", width: 4, minCount: 1, dropout: 0, featureDropout: 0 };

export const cases = [["cast", parseConfig(config), examples]];
