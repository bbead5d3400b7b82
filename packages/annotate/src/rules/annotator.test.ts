import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { seeded } from "@referent/common";
import { clozeExampleSchema } from "@referent/corpus";
import { realDataTest, trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { annotatorFor, findAnnotator, withEntities } from "../index.ts";
import { passage } from "./passages.fixture.ts";

const lambada = await annotatorFor("lambada");
const cbt = await annotatorFor("cbt");

const VOCABULARY =
  `\`\` '' \` ' " “ ” ‘ ’ . . , ? ! -- -LRB- ) said asked the fox he Ann ann Will will girls em Mr.
  Brown vorlandra constructor __proto__ ___ 😀 你好 12 THE`.split(/\s+/);
const passages = fc
  .tuple(
    fc.array(fc.constantFrom(...VOCABULARY), { minLength: 1, maxLength: 40, size: "max" }),
    fc.option(fc.nat()),
  )
  .map(([tokens, blank]) => ({ tokens, blank: blank === null ? null : blank % tokens.length }));

test("annotators are found by their exact id", async () => {
  expect([lambada.id, cbt.id]).toEqual(["rules-lambada@1", "rules-cbt@1"]);
  expect((await findAnnotator("rules-cbt@1"))?.id).toBe("rules-cbt@1");
  expect(await findAnnotator("rules-cbt@0")).toBeUndefined();
  expect(await findAnnotator("constructor")).toBeUndefined();
});

test("tags follow context, with or without case", () => {
  const text = "They will watch the old watch , and Ann quickly glorped her ___ .";
  const tags = "PRP MD VB DT JJ NN , CC NNP RB VBD PRP$ NN .".split(" ");
  expect(lambada.annotate(passage(text)).pos).toEqual(tags);
  expect(lambada.annotate(passage(text.toLowerCase())).pos).toEqual(tags);
});

test.each([
  "`` who ? '' ann asked . | she sat",
  "`` who ? '' asked the old man . | `` me ! '' | bob ran",
  "`` who ? '' ___ asked .",
  "` go . ' | ` but -- ' | ` no . '",
  "mr. brown left -lrb- at last . -rrb- | well ... good .",
  "Oh ! how odd . | It is",
])("sentences: %s", (marked) => {
  const input = passage(marked.replaceAll("| ", ""));
  const { sentences } = lambada.annotate(input);
  const shown = sentences.map((start, i) => input.tokens.slice(start, sentences[i + 1]).join(" "));
  expect(shown.join(" | ")).toBe(marked);
});

test("outside entities replace ours, less the blank's, and speakers follow them", () => {
  const input = passage("tom left york . `` go , '' ___ told pebble");
  const entities = { 2: "LOCATION", 8: "PERSON", 10: "PERSON", 11: "PERSON" };
  expect(withEntities(lambada, input, entities, "outside@1")).toEqual({
    ...lambada.annotate(input),
    annotator: "outside@1",
    entities: { 2: "LOCATION", 10: "PERSON" },
    quotes: [{ start: 4, end: 8, speaker: 10, pronounSpeaker: 10 }],
  });
});

test.each([lambada, cbt])("$id gives any passage a well-formed annotation", (annotator) => {
  fc.assert(
    fc.property(passages, (input) => {
      const annotation = annotator.annotate(input);
      const { pos, entities, sentences, quotes } = annotation;
      clozeExampleSchema.shape.annotation.parse(annotation);
      expect(pos).toHaveLength(input.tokens.length);
      expect(sentences[0]).toBe(0);
      expect(sentences.every((start, i) => start < (sentences[i + 1] ?? pos.length))).toBe(true);
      quotes.forEach(({ start, end, speaker }, i) => {
        expect(start < end && end <= (quotes[i + 1]?.start ?? pos.length)).toBe(true);
        if (speaker !== null) expect(entities[speaker]).toBe("PERSON");
      });
    }),
    trials(2000),
  );
});

test.each([lambada, cbt])("$id never sees what stands at the blank", (annotator) => {
  fc.assert(
    fc.property(passages, fc.constantFrom(...VOCABULARY), ({ tokens, blank }, answer) => {
      fc.pre(blank !== null);
      const annotation = annotator.annotate({ tokens, blank });
      expect(annotator.annotate({ tokens: tokens.with(blank, answer), blank })).toEqual(annotation);
      expect([annotation.pos[blank], annotation.entities[blank]]).toEqual(["NN", undefined]);
    }),
    trials(500),
  );
});

// Trained readers depend on the exact output. If this fails, the annotators need a new version.
test("version 1 keeps its data and its output", () => {
  const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 16);
  const data = (name: string): string =>
    readFileSync(new URL(`../../../pretrained/frozen/${name}.js`, import.meta.url), "utf8");
  const sample = Array.from({ length: 500 }, (_, n) => {
    const random = seeded("passage", n);
    const tokens = Array.from({ length: 30 }, () => VOCABULARY[random.below(VOCABULARY.length)]);
    return { tokens: n % 2 ? tokens : tokens.map((token) => token.toLowerCase()), blank: null };
  });
  const output = JSON.stringify([sample.map(lambada.annotate), sample.map(cbt.annotate)]);
  expect([data("tagger"), data("names"), output].map(digest)).toMatchInlineSnapshot(`
    [
      "8f560dc9aeed938e",
      "958f7b10cafbf7d1",
      "a8df11f6a837883a",
    ]
  `);
});

realDataTest("PERSON has a token F1 of 75 or more on LAMBADA", "lambada/valid.txt.ner", (file: string) => {
  let [found, expected, agreed] = [0, 0, 0];
  for (const line of readFileSync(file, "utf8").trim().split("\n")) {
    const items = line.trim().split(" ").slice(0, -1);
    const tokens = items.map((item) => item.slice(0, item.lastIndexOf("/")));
    const ours = Object.keys(lambada.annotate({ tokens, blank: null }).entities);
    found += ours.length;
    expected += items.filter((item) => item.endsWith("/PERSON")).length;
    agreed += ours.filter((i) => items[Number(i)].endsWith("/PERSON")).length;
  }
  expect((2 * agreed) / (found + expected)).toBeGreaterThanOrEqual(0.75);
});
