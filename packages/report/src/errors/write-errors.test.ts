import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@referent/testing";
import { parseHTML } from "linkedom";
import { score } from "referent/node";
import { expect, test } from "vitest";
import { jsonLines, SCRIPT } from "../folders.fixture.ts";
import { slicesOf } from "./slices.ts";
import { writeErrors } from "./write-errors.ts";

async function errorsOf(examples, answers, options = {}) {
  const folder = scratch({
    "examples.jsonl": jsonLines(examples.map((one) => ({ formatVersion: 1, ...one }))),
    "answers.jsonl": jsonLines(answers),
  });
  const at = (name) => join(folder, name);
  await score({ examples: at("examples.jsonl"), answers: at("answers.jsonl"), predictions: at("llm.jsonl") });
  const { slices } = await writeErrors({
    examples: at("examples.jsonl"),
    predictions: [at("llm.jsonl")],
    out: at("out"),
    ...options,
  });
  const scores = Object.fromEntries(
    slices.map(({ by, value, accuracy, cases }) => [`${by}: ${value}`, `${accuracy} of ${cases}`]),
  );
  return { scores, slices, read: (name) => readFileSync(at(`out/${name}`), "utf8") };
}

const CLOZE = ["Ann", "Ann", "rain"].map((answer, i) => ({
  kind: "cloze",
  id: `q${i}`,
  document: `GUM_${i ? "news" : "fiction"}_x`,
  author: i % 2 ? "A" : "B",
  tokens: ["Ann", SCRIPT, "saw", "___", "go"],
  blank: 3,
  answer,
}));
const ANSWERS = ["Ann", "=1+1", "rain"].map((answer, i) => ({ id: `q${i}`, answer }));

test("scores have intervals by the task's slices, the genre and the user's own field", async () => {
  const { scores, slices } = await errorsOf(CLOZE, ANSWERS, { by: ["author"] });
  expect(scores).toMatchObject({
    "answer: not in the passage": "1 of 1",
    "distance: 1 to 19 tokens": "0.5 of 2",
    "genre: news": "0.5 of 2",
    "author: B": "1 of 2",
  });
  // Two documents: Wilson's interval for 2 of 3, on 3 × (1.96 / 12.71)² examples.
  expect(slices[0].interval).toEqual([expect.closeTo(0.0081, 4), expect.closeTo(0.998, 4)]);
  await expect(errorsOf(CLOZE, ANSWERS, { by: ["auther"] })).rejects.toThrow(
    /no example has a field "auther".*author/s,
  );
});

test("wrong answers stand in their context, and stay text on the page and in CSV", async () => {
  const { read } = await errorsOf(CLOZE, ANSWERS);
  const { document } = parseHTML(read("errors.html"));
  expect([...document.querySelectorAll(".mistake .passage")].map((node) => node.textContent)).toEqual([
    `Ann ${SCRIPT} saw ___ go`,
  ]);
  expect(document.querySelector("script")).toBeNull();
  expect(read("wrong.csv").trim().split("\n")[1]).toContain("llm,q1,Ann,1+1,Ann ");
});

test("a mention is right if what it is linked to is of its entity", async () => {
  const spans = (...starts) => ({ mentions: starts.map((start) => ({ start, end: start + 3 })) });
  const text = "Ann met Eve. She saw her. Ann sat.";
  const { scores, read } = await errorsOf(
    [{ kind: "document", id: "d", text, entities: [spans(0, 13, 26), spans(8, 21)] }],
    [
      {
        id: "d",
        answer: [
          [
            [0, 3],
            [26, 29],
          ],
          [
            [8, 11],
            [13, 16],
          ],
        ],
      },
    ],
  );
  expect(scores).toMatchObject({ "mention: a name": "1 of 1", "mention: a pronoun": "0 of 2" });
  expect(read("wrong.csv")).toContain("llm,d:13-16,Ann,Eve,Ann met Eve. ,She,");
});

test("a slice's interval allows for cases that share a document", () => {
  const intervalWith = (documentOf) => {
    const cases = Array.from({ length: 100 }, (_, i) => ({
      correct: i < 50,
      document: documentOf(i),
      slices: {},
    }));
    return slicesOf([{ name: "a", cases }])[0].interval;
  };
  expect(intervalWith(String)).toEqual([expect.closeTo(0.404, 3), expect.closeTo(0.596, 3)]);
  expect(intervalWith((i) => `${Math.floor(i / 10)}`)[0]).toBeLessThan(0.25);
});
