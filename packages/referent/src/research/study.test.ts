import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { evaluateModel } from "./evaluate.ts";
import { exportModel } from "./export-model.ts";
import { questions, score } from "./study.ts";
import { train } from "./train.ts";

const lines = (...values) =>
  values.map((value) => `${JSON.stringify({ formatVersion: 1, ...value })}\n`).join("");
const cloze = (id, answer, document = id) => ({
  kind: "cloze",
  id,
  document,
  tokens: ["Ann", "met", "Tom", ",", "said"],
  blank: null,
  answer,
});
const CLOZE = lines(cloze("a", "Ann"), cloze("b", "Tom"), cloze("c", "Tom"));

const TEXT = '"Go," said Ann Lee. She left. "Why?"';
const DOCUMENT = lines({
  kind: "document",
  id: "d",
  text: TEXT,
  entities: [
    {
      mentions: [
        { start: 11, end: 18 },
        { start: 20, end: 23 },
      ],
    },
  ],
  characters: [
    { name: "Ann Lee", aliases: [] },
    { name: "Tom", aliases: [] },
  ],
  quotations: [
    { parts: [{ start: 0, end: 5 }], speaker: 0 },
    { parts: [{ start: 30, end: 36 }], speaker: 1 },
  ],
});

const ANAPHOR = lines({
  kind: "anaphora",
  id: "x",
  setting: "window",
  tokens: ["this", "hurt"],
  anaphor: { start: 0, end: 1, head: 0 },
  anaphorType: "pronominal",
  context: [["ann", "did", "n't", "call", "us", "."]],
  candidates: [{ sentence: 0, start: 0, end: 6, tag: "S", positive: true, distance: 1, depth: 1 }],
  antecedents: ["ann did n't call us"],
  previousSentenceRight: true,
});

async function scored(examples, answers, task?) {
  const folder = scratch({ "examples.jsonl": examples, "answers.csv": answers });
  const [file, predictions] = [join(folder, "examples.jsonl"), join(folder, "judged.jsonl")];
  const { scores } = await score({ examples: file, answers: join(folder, "answers.csv"), predictions, task });
  return { ...scores, written: readFileSync(predictions, "utf8") };
}

test("a word is right whatever its case and the marks around it, and an empty answer is wrong", async () => {
  const { accuracy, written } = await scored(CLOZE, '\ufeffID; Answer\r\nc;\r\n b ;"tom."\r\na;Ann\r\n');
  expect(accuracy).toBe(2 / 3);
  expect(written.match(/"correct":\w+/g)).toEqual(['"correct":true', '"correct":true', '"correct":false']);
});

test("missing, repeated and unknown ids are all named", async () => {
  await expect(scored(CLOZE, "id,answer\na,Ann\na,Tom\nz,Tom\n")).rejects.toThrow(
    /answers\.csv:3: .*more than once: 1 \("a"\).*do not have: 1 \("z"\).*no row: 2 \("b", "c"\)/,
  );
});

test.each([
  ["Ann didn't call us.", 1],
  ["didn't call us", 1],
  ["call us", 0],
])("the antecedent %j scores %i", async (answer, success) => {
  expect(await scored(ANAPHOR, `id,answer\nx,${answer}\n`)).toMatchObject({
    successAt: { 1: success },
    hasPositive: 1,
  });
});

test("a document is scored for the task that is named", async () => {
  await expect(scored(DOCUMENT, "id,answer\nd,[]\n")).rejects.toThrow("--task coref or speakers");
  expect(await scored(DOCUMENT, "id,answer\nd:1,Mrs. Lee\nd:2,Ann\n", "speakers")).toMatchObject({
    accuracy: 0.5,
  });
  const entities = (answer) => scored(DOCUMENT, `id,answer\nd,"${answer}"\n`, "coref");
  expect(await entities("[[[11,18],[20,23]]]")).toMatchObject({ withoutSingletons: { conll: 1 } });
  await expect(entities("[[[11,180]]]")).rejects.toThrow(/answers\.csv:2: .*leaves the text/);
  await expect(entities("Ann")).rejects.toThrow("not a list of entities");
});

test("questions show what is asked, and not its answer", async () => {
  const examples = join(scratch({ "a.jsonl": DOCUMENT }), "a.jsonl");
  expect((await questions({ examples, task: "speakers" }))[1]).toEqual({
    id: "d:2",
    before: TEXT.slice(0, 30),
    focus: '"Why?"',
    after: "",
  });
  expect(await questions({ examples, task: "coref" })).toEqual([
    { id: "d", before: "", focus: TEXT, after: "" },
  ]);
});

test("training and evaluation warn of shared documents, also through an export and a fine-tuning", async () => {
  const folder = scratch({
    "first.jsonl": CLOZE,
    "mixed.jsonl": lines(cloze("d", "Ann", "b"), cloze("e", "Tom")),
    "new.jsonl": lines(cloze("f", "Ann")),
    "next.jsonl": lines(cloze("g", "Ann")),
  });
  const at = (name) => join(folder, name);
  async function warnings(action, options) {
    const notices = [];
    await action({ ...options, backend: "reference", onNotice: (notice) => notices.push(notice) });
    return notices.filter((notice) => notice.includes("shares"));
  }
  const config = { config: "lambada/attsum", set: { dim: 4, epochs: 1, moreWhileImproving: false } };
  const shared = [
    expect.stringMatching(/mixed\.jsonl shares 1 document of its 2 with the training data, such as "b"/),
  ];
  expect(
    await warnings(train, { ...config, train: at("first.jsonl"), valid: at("mixed.jsonl"), out: at("run") }),
  ).toEqual(shared);
  await exportModel({ model: at("run"), out: at("model") });
  expect(await warnings(evaluateModel, { model: at("model"), examples: at("new.jsonl") })).toEqual([]);
  expect(
    await warnings(train, {
      ...config,
      init: at("model"),
      train: at("new.jsonl"),
      valid: at("next.jsonl"),
      out: at("tuned"),
    }),
  ).toEqual([]);
  expect(await warnings(evaluateModel, { model: at("tuned"), examples: at("mixed.jsonl") })).toEqual(shared);
});

test("a pretrained model warns of a document that it was trained on, and of no other", async () => {
  const folder = scratch({
    "a.jsonl": lines(cloze("a", "Ann", "Adventure-108104"), cloze("b", "Tom", "Mine")),
  });
  const notices = [];
  const options = { model: "reader-lambada", examples: join(folder, "a.jsonl") };
  await evaluateModel({ ...options, onNotice: (notice) => notices.push(notice) });
  expect(notices).toContainEqual(expect.stringMatching(/shares 1 document of its 2 .*"Adventure-108104"/));
});
