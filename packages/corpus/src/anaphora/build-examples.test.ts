import type { Span } from "@referent/text";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { marked, positives, STORY, testSet, textOf } from "./anaphora.fixture.ts";
import { buildExample, buildExamples } from "./build-examples.ts";
import { countTags } from "./candidates.ts";
import { type AnaphoraExample, anaphoraExampleSchema, candidateTokens, type Setting } from "./example.ts";
import { type Instance, instanceInText } from "./instance.ts";

const story = textOf(STORY);
const anaphor = { start: 26, end: 27, head: 26 };
const DAM_LEAKED = { start: 11, end: 14 };

function instance(setting: Setting, ...antecedents: Span[]): Instance {
  return instanceInText(story, { id: "1", anaphor, antecedents: antecedents.map((span) => [span]) }, setting);
}

const tagOf = (example: AnaphoraExample, text: string): string[] =>
  example.candidates.filter((one) => candidateTokens(example, one).join(" ") === text).map(({ tag }) => tag);

describe("oracle", () => {
  test("takes all constituents of the antecedent's sentence, in lower case", () => {
    const [example] = testSet([instance("oracle", DAM_LEAKED)]);
    expect(marked(example)).toBe("when schools shut early , sadly [*this] angered many parents .");
    expect(
      example.candidates.map((one) => `${one.depth} ${candidateTokens(example, one).join(" ")}`),
    ).toEqual([
      "1 farmers said that the dam leaked .",
      "3 farmers",
      "2 said that the dam leaked",
      "3 said",
      "3 that the dam leaked",
      "4 that",
      "4 the dam leaked",
      "5 the dam",
      "6 the",
      "6 dam",
      "6 leaked",
      "2 .",
    ]);
    expect(positives(example)).toEqual(["that the dam leaked", "the dam leaked", "the dam"]);
    expect(example.candidates.every(({ distance }) => distance === 2)).toBe(true);
    expect(example).toMatchObject({ antecedents: ["the dam leaked"], previousSentenceRight: false });
  });

  test("takes every sentence that holds an antecedent", () => {
    const [example] = testSet([instance("oracle", { start: 0, end: 2 }, { start: 15, end: 19 })]);
    expect(example.context.map((sentence) => sentence.join(" "))).toEqual([
      "spring came .",
      "the mayor left town .",
    ]);
    expect(example.previousSentenceRight).toBe(true);
  });
});

describe("window", () => {
  test("takes three sentences, and the anaphor's own up to the anaphor", () => {
    const [example] = testSet([instance("window", { start: 21, end: 24 })]);
    expect(example.context.map((sentence) => sentence.join(" "))).toEqual([
      "the river rose fast .",
      "farmers said that the dam leaked .",
      "the mayor left town .",
      "when schools shut early , sadly",
    ]);
    expect(positives(example)).toEqual(["when schools shut early", "schools shut early", "shut early"]);
    expect(example.candidates.every(({ sentence, distance }) => distance === 3 - sentence)).toBe(true);
    expect(anaphoraExampleSchema.safeParse(example).success).toBe(true);
  });

  test("shows the model the same whatever the antecedent is", () => {
    const visible = (...antecedents: Span[]): unknown => {
      const [example] = testSet([instance("window", ...antecedents)]);
      const candidates = example.candidates.map((candidate) => ({ ...candidate, positive: null }));
      return { ...example, candidates, antecedents: null, previousSentenceRight: null };
    };
    const position = fc.nat(story.tokens.length - 1);
    const span = fc
      .tuple(position, position)
      .map((ends) => ({ start: Math.min(...ends), end: Math.max(...ends) + 1 }));
    fc.assert(
      fc.property(fc.array(span, { minLength: 1, maxLength: 3 }), (spans) => {
        expect(visible(...spans)).toEqual(visible(DAM_LEAKED));
      }),
      { seed: 1 },
    );
  });
});

describe("duplicates", () => {
  const oracle = instance("oracle", { start: 8, end: 15 });
  const counts = (tags: Record<string, number>) => new Map([["NNS", new Map(Object.entries(tags))]]);

  test("tags are counted over the data set, by the first word's part of speech", () => {
    expect(Object.fromEntries(countTags([oracle, oracle]).get("NNS") ?? [])).toEqual({
      ROOT: 2,
      S: 2,
      NP: 2,
      NNS: 2,
    });
  });

  test("the most frequent tag is kept", () => {
    const sentence = "farmers said that the dam leaked .";
    expect(tagOf(buildExample(oracle, counts({ ROOT: 3, S: 2 })).example, sentence)).toEqual(["ROOT"]);
    expect(tagOf(buildExample(oracle, counts({ ROOT: 2, S: 3 })).example, sentence)).toEqual(["S"]);
  });

  test("of the same string in two places, the nearer is kept", () => {
    const [example] = testSet([instance("window", DAM_LEAKED)]);
    expect(example.candidates.filter(({ tag }) => tag === ".").map(({ distance }) => distance)).toEqual([1]);
  });

  test("only a tie among the antecedent's tags counts", () => {
    expect(buildExample(oracle, counts({ ROOT: 2, S: 2, NP: 1 })).antecedentTied).toBe(true);
    expect(buildExample(oracle, counts({ ROOT: 2, S: 3, NP: 1, NNS: 1 })).antecedentTied).toBe(false);
  });
});

describe("purpose", () => {
  const good = instance("oracle", DAM_LEAKED);
  const broken = instanceInText(
    { ...story, treeOf: () => "an unbalanced tree" },
    { id: "1", anaphor, antecedents: [[DAM_LEAKED]] },
    "oracle",
  );
  const instances = Object.entries({
    ten: { ...good, tokens: good.tokens.slice(0, 10) },
    nine: { ...good, tokens: good.tokens.slice(0, 9) },
    tied: instance("oracle", { start: 8, end: 15 }),
    far: instance("window", { start: 0, end: 2 }),
    outside: instance("oracle", { start: 30, end: 99 }),
    broken,
  }).map(([id, one]) => ({ ...one, id }));
  const run = (purpose: "train" | "test", chosen: Instance[]) => {
    const tally = { skipped: {}, unusable: {} };
    return { ids: [...buildExamples(chosen, purpose, tally)].map(({ id }) => id), ...tally };
  };

  test("training names what it leaves out", () => {
    const [far] = instances.filter(({ id }) => id === "far");
    expect(run("train", [far]).skipped).toEqual({ "no candidate is positive": { count: 1, first: ["far"] } });
    expect(
      run(
        "train",
        instances.filter((one) => one !== far),
      ),
    ).toEqual({
      ids: ["ten"],
      skipped: {
        "the anaphoric sentence has under 10 tokens": { count: 1, first: ["nine"] },
        "the antecedent's tags are equally frequent": { count: 1, first: ["tied"] },
        "a span lies outside the text": { count: 1, first: ["outside"] },
        "an unbalanced tree": { count: 1, first: ["broken"] },
      },
      unusable: {},
    });
  });

  test("a test set keeps everything, and names what is unusable", () => {
    expect(run("test", instances)).toEqual({
      ids: instances.map(({ id }) => id),
      skipped: {},
      unusable: {
        "a span lies outside the text": { count: 1, first: ["outside"] },
        "an unbalanced tree": { count: 1, first: ["broken"] },
      },
    });
  });
});
