import { readDocument, spanIndexAt } from "@referent/text";
import { expect, test } from "vitest";
import { compareChains, pooledScore } from "./chain-metrics.ts";
import { documentOf, questionOf } from "./documents.fixture.ts";
import { compareByHead } from "./head-match.ts";
import { corefPooling } from "./pooling.ts";
import { scoreCoref, toCorefPrediction } from "./predictions.ts";

const chains = (text) => text.split(" ").map((chain) => [...chain]);

function scores(key, response) {
  const counts = Object.entries(compareChains(chains(key), chains(response)));
  return Object.fromEntries(counts.map(([measure, own]) => [measure, pooledScore([own])]));
}

test("the worked example of Pradhan et al. (2014) and of Moosavi and Strube (2016)", () => {
  const { muc, b3, ceafe, lea } = scores("abc defg", "ab cd fghi");
  const expected = [0.4, 0.4, 35 / 84, 0.5, 0.65, 1.3 / 3, 5 / 21, 1 / 3];
  const found = [muc, b3, ceafe, lea].flatMap(({ recall, precision }) => [recall, precision]);
  expect(found).toEqual(expected.map((value) => expect.closeTo(value, 12)));
});

test("CEAF finds the best alignment, which is not the greedy one", () => {
  // The closest pair, abcde and abcfg, would leave the other two with nothing in common.
  expect(scores("abcde fg", "abcfg de").ceafe.f1).toBeCloseTo(4 / 7, 12);
});

test("LEA credits a singleton only as a singleton", () => {
  expect(scores("a bc", "a bc").lea.f1).toBe(1);
  expect(scores("a bc", "abc").lea.recall).toBeCloseTo(2 / 3, 12);
});

/** The prediction of a model that answers as `marked` does. */
function predictionOf(example, marked) {
  const document = readDocument(example.text);
  const at = (offset) => spanIndexAt(document.tokens, offset);
  const toMention = ({ start, end }) => ({
    start: at(start),
    end: at(end - 1) + 1,
    head: at(end - 1),
    kind: "noun",
    score: 0.9,
  });
  const found = documentOf("", marked).entities.map(({ type, mentions }) => ({
    type,
    mentions: mentions.map(toMention),
  }));
  return toCorefPrediction(example, found);
}

const STORY = "[Ida]1 lit [the lamp]2. [She]1 held [it]2 by [the door]3.";

test("singletons count only in their own figures, and spans must be exact", () => {
  const scored = (marked) => scoreCoref([predictionOf(documentOf("a", STORY), marked)]);
  const without = scored(STORY.replace("[the door]3", "the door"));
  expect(without.withoutSingletons.conll).toBe(1);
  expect(without.withSingletons.mentions).toMatchObject({ precision: 1, recall: 0.8 });
  expect(scored(STORY.replace("[the lamp]", "the [lamp]")).withoutSingletons.muc.f1).toBe(0.5);
  expect(without.reliability[4]).toEqual({ mentions: 4, scores: expect.closeTo(3.6), right: 4 });
});

test("by head, a span may be wrong and its head may not", () => {
  const scored = (marked) => scoreCoref([predictionOf(documentOf("a", STORY), marked)]);
  expect(scored(STORY.replace("[the lamp]", "the [lamp]")).byHead.conll).toBe(1);
  expect(scored(STORY.replace("[the lamp]2", "[the]2 lamp")).byHead.muc.f1).toBe(0.5);
});

test("of mentions with one head, equal ones are paired first, and then those that overlap most", () => {
  const [long, short, it, they] = [
    [0, 6, 0],
    [0, 2, 0],
    [8, 9, 8],
    [9, 10, 9],
  ].map(([start, end, head]) => ({ start, end, head }));
  const key = [
    [long, they],
    [short, it],
  ];
  const muc = (response) => compareByHead(key, response).muc.recall;
  expect(
    muc([
      [{ ...long, end: 5 }, they],
      [{ ...short, end: 3 }, it],
    ]),
  ).toEqual([2, 2]);
  expect(
    muc([
      [{ ...long, end: 1 }, they],
      [{ ...short, end: 5 }, it],
    ]),
  ).toEqual([0, 2]);
  expect(
    muc([
      [short, they],
      [{ ...short, end: 3 }, it],
    ]),
  ).toEqual([0, 2]);
  // A singleton takes no partner from a linked mention.
  expect(muc([[long], [{ ...long, end: 5 }, they], [short, it]])).toEqual([2, 2]);
});

test("predictions that were stored without heads have no score by head", () => {
  const prediction = predictionOf(documentOf("a", STORY), STORY);
  const stored = { ...prediction, counts: { ...prediction.counts, byHead: undefined } };
  expect(scoreCoref([prediction, stored])).toMatchObject({ byHead: null, withSingletons: { conll: 1 } });
});

test("entities of types that the corpus does not mark are not held against a model", () => {
  const example = documentOf("a", "[Ida]1 lit the lamp. [She]1 held it by the door.", {
    markedTypes: ["person"],
  });
  expect(scoreCoref([predictionOf(example, STORY)]).withSingletons.conll).toBe(1);
});

test("GAP counts each name that a mention of the pronoun's entity ends in, by gender", () => {
  const [his, hers] = [
    questionOf("m", "[Tom]1 saw [Omar Aziz]2. [He]2 ran."),
    questionOf("f", "[Ann]1 saw [Ida]2. [She]1 ran."),
  ];
  const predictions = [
    predictionOf(his, "Tom saw Omar [Aziz]2. [He]2 ran."),
    predictionOf(hers, "[Ann]1 saw [Ida]1. [She]1 ran."),
  ];
  const { gap, withoutSingletons } = scoreCoref(predictions);
  expect(gap).toMatchObject({ f1: 0.8, masculine: { f1: 1 }, feminine: { precision: 0.5, recall: 1 } });
  expect(withoutSingletons).toBeNull();
  const counts = predictions.map((one) => corefPooling.countsOf(one, {}));
  const totals = counts[0].map((count, i) => count + counts[1][i]);
  expect(corefPooling.headline(predictions).of(totals)).toBeCloseTo(0.8, 12);
});

test("the counts that `compare` resamples give the CoNLL score, and damaged ones are refused", () => {
  const prediction = predictionOf(documentOf("a", STORY), STORY.replace("[it]2", "[it]1"));
  const { name, of } = corefPooling.headline([prediction]);
  expect(name).toBe("CoNLL F1");
  expect(of(corefPooling.countsOf(prediction, {}))).toBeCloseTo(
    scoreCoref([prediction]).withoutSingletons.conll,
    12,
  );
  expect(() => corefPooling.countsOf({ counts: { withoutSingletons: {} } }, { file: "p", line: 2 })).toThrow(
    /PREDICTION_INVALID/,
  );
});
