// Entities are given here, so these test the wording, whatever a model would say.
import { finish, readDocument } from "@referent/text";
import { expect, test } from "vitest";
import { replaceClausal } from "./clauses.ts";
import { replacePronouns } from "./pronouns.ts";

/** Words are `word/TAG` where the tag matters. Each entity lists its mentions' first and last tokens. */
function tagged(text) {
  const document = readDocument(text.replace(/\/[A-Z$]+/g, ""));
  const given = new Map([...text.matchAll(/(\w+)\/([A-Z$]+)/g)].map(([, word, tag]) => [word, tag]));
  return {
    ...document,
    tags: { pos: document.tokens.map(({ form }) => given.get(form) ?? "X"), person: [] },
  };
}

function replacements(text, ...chains) {
  const document = tagged(text);
  const toMention = (place) => {
    const [start, head = start] = [place].flat();
    const isPronoun = /^(s?he|h(er|is|im)|herself|its?|the(y|m|ir)|i)$/i.test(document.tokens[head].form);
    return {
      start,
      end: head + 1,
      head,
      core: { start, end: head + 1 },
      kind: isPronoun ? "it" : document.tags.pos[head] === "NNP" ? "name" : "noun",
      score: 0.9,
    };
  };
  const entities = chains.map((chain) => {
    const mentions = chain.map(toMention);
    const name = mentions.find(({ kind }) => kind === "name");
    return { name: document.tokens[name?.head]?.form, kind: name ? "named" : "described", mentions };
  });
  return finish(replacePronouns({ ...document, cast: { entities } }, 0.5)).map(
    ({ replacement }) => replacement,
  );
}

test.each([
  ["Ida/NNP left. Her/PRP$ lamp stayed.", [[0, 3]], ["Ida's"]],
  ["Ida/NNP left. We saw her/PRP go.", [[0, 5]], ["Ida"]],
  ["Ida/NNP didn’t go. Her/PRP$ lamp stayed.", [[0, 5]], ["Ida’s"]],
  ["A dog came in. It shook its fur.", [[[0, 1], 5, 7]], ["The dog", "the dog's"]],
  ["The boys/NNS left. They've lost their way.", [[[0, 1], 4, 7]], ["The boys have", "the boys'"]],
  ["Two/CD men/NNS left. We took their hats.", [[[0, 1], 6]], ["the two men's"]],
  ["Tom/NNP said he'd gone/VBN and he'd stay.", [[0, 2, 6]], ["Tom had", "Tom would"]],
  [
    "Ida/NNP met her/PRP$ father. He smiled.",
    [
      [0, 2],
      [[2, 3], 5],
    ],
    ["Ida's", "Ida's father"],
  ],
  ["The dog is a pest. It digs.", [[[0, 1], [3, 4], 6]], ["The dog"]],
  ["When she woke, Ida/NNP sang.", [[1, 4]], ["Ida"]],
  ['Ida/NNP hurt herself. "I fell."', [[0, 2, 5]], []],
  ["Everyone lost their way.", [[0, 2]], []],
  ["The council met. They were split.", [[[0, 1], 4]], []],
])("%s", (text, chains, expected) => {
  expect(replacements(text, ...chains)).toEqual(expected);
});

test.each([
  ["Prices/NNS rose/VBD. This hurt.", 2, "The fact that prices rose"],
  ["Closing/VBG roads helps. We like that.", 2, "closing roads"],
  ["Push/VB hard. This helps.", 2, "This (push hard)"],
])("%s", (text, end, expected) => {
  const document = tagged(text);
  const start = document.tokens.findIndex(({ form }) => /^th(is|at)$/i.test(form));
  const anaphors = [{ start, end: start + 1, none: 0, antecedents: [{ start: 0, end, score: 0.7 }] }];
  expect(replaceClausal(document, anaphors, 0.6)).toMatchObject([{ replacement: expected }]);
  expect(replaceClausal(document, anaphors, 0.8)).toEqual([]);
});
