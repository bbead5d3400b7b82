import { PLAIN_SCORERS, storyOf } from "../../../cast/src/story.fixture.ts";

/** An example from a text in which `[words]3` is a mention of entity 3. Mentions do not nest. */
export function documentOf(id, marked, fields = {}) {
  const chains = new Map();
  let removed = 0;
  const text = marked.replace(/\[([^\]]*)\](\d)/g, (_, words, chain, at) => {
    const start = at - removed;
    removed += 3;
    chains.set(chain, [...(chains.get(chain) ?? []), { start, end: start + words.length }]);
    return words;
  });
  const typeOf = ([{ start }]) => (/[A-Z]/.test(text[start]) ? "person" : "object");
  const entities = [...chains.values()].map((mentions) => ({ type: typeOf(mentions), mentions }));
  return {
    formatVersion: 1,
    kind: "document",
    id,
    text,
    entities,
    annotated: storyOf(text),
    scorers: PLAIN_SCORERS,
    ...fields,
  };
}

/** The same as a question, whose pronoun is the last mention and whose names are the others. */
export function questionOf(id, marked) {
  const example = documentOf(id, marked);
  const names = example.entities.flatMap(({ mentions }) => mentions).sort((a, b) => a.start - b.start);
  return { ...example, question: { pronoun: names.pop(), names } };
}

export const DOCUMENTS = [
  documentOf("lamp", "[Ida]1 lit [the lamp]2. [She]1 held [it]2."),
  documentOf("boat", "[Omar]1 met [Ida]2. [He]1 sat.", {
    references: [{ start: 14, end: 16, character: "Omar", kind: "he" }],
  }),
  questionOf("who", "[Tom]1 saw [Omar]2. [He]2 ran."),
];

/** Small enough for the reference back end. */
export const TINY_COREF = {
  task: "coref",
  sentenceEncoder: {
    frozen: false,
    wordDim: 4,
    affixBuckets: 20,
    affixDim: 2,
    shapeDim: 2,
    layers: 1,
    lstmUnits: 2,
  },
  minCount: 1,
  lexiconDim: 4,
  contextUnits: 6,
  spanUnits: 4,
  mentionDim: 8,
  roughDim: 4,
  pairUnits: 4,
  dropout: 0,
  batchSize: 20,
};
