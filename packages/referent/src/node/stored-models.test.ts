// Tiny models of the first format, barely trained on the model-written sample. Never rebuild them:
// they stand for the folders that users have stored.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { annotate, fill, parse, resolve } from "../index.ts";

const stored = (name: string) => ({ model: fileURLToPath(new URL(`fixtures/${name}-1`, import.meta.url)) });
const rounded = (value: number): number => Number(value.toFixed(3));

const STORY = 'Ann said that the mill had closed. "This is sad," said Tom.';

test("a rescoring reader still gives its answers", async () => {
  const { candidates } = await fill(`${STORY} "Yes," said ___.`, stored("rescoring-reader"));
  expect(candidates.map(({ word, probability }) => `${word} ${rounded(probability)}`)).toMatchInlineSnapshot(`
    [
      "sad 0.795",
      "said 0.061",
      "Tom 0.046",
      "Ann 0.043",
      "Yes 0.024",
      "closed 0.016",
      "mill 0.016",
    ]
  `);
});

test("both kinds of ranker still give their answers", async () => {
  const anaphor = { start: STORY.indexOf("This"), end: STORY.indexOf(" is") };
  const others = { parser: stored("parser").model, coref: stored("coref").model };
  const answers = async (name: string) => {
    const { anaphors } = await resolve(STORY, { ...stored(name), ...others, anaphor, threshold: 0 });
    const [first, second] = anaphors[0].antecedents;
    return [first.text, second.text, rounded(second.score / first.score)];
  };
  expect([await answers("cue-ranker"), await answers("lstm-ranker")]).toMatchInlineSnapshot(`
    [
      [
        "Ann said that the mill had closed",
        "that",
        0.961,
      ],
      [
        "Ann said that the mill had closed",
        "mill",
        0.807,
      ],
    ]
  `);
});

test("a tagger and a parser still give their answers", async () => {
  const [tagged, parsed] = [await annotate(STORY, stored("tagger")), await parse(STORY, stored("parser"))];
  expect(tagged.sentences[0].tokens.map(({ pos }) => pos).join(" ")).toMatchInlineSnapshot(
    `"NNP NNP NNP JJ JJ JJ DT TO"`,
  );
  expect(parsed.sentences[0].penn).toMatchInlineSnapshot(
    `"(ROOT (SBAR-ADV (SBAR-ADV (NNP Ann)) (SBAR-ADV (NNP said)) (SBAR-ADV (NNP that)) (SBAR-ADV (JJ the)) (SBAR-ADV (JJ mill)) (SBAR-ADV (JJ had)) (SBAR (JJ closed)) (NP (TO .))))"`,
  );
});
