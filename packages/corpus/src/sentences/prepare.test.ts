import { join } from "node:path";
import { collect, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import type { Annotator } from "../cloze/example.ts";
import { prepareSentenceExamples, type SentenceOptions } from "./prepare.ts";

/** Takes a place for a person, as the real one may. */
const annotator: Annotator = {
  id: "test@1",
  annotate: ({ tokens }) => ({
    annotator: "test@1",
    pos: [],
    sentences: [0],
    quotes: [],
    entities: Object.fromEntries(
      tokens.flatMap((token, i) => (/^(ann|rome)$/i.test(token) ? [[i, "PERSON"]] : [])),
    ),
  }),
};

function prepare(folder: string, options: Partial<SentenceOptions> = {}) {
  const tokenize = (text: string): string[][] => [text.split(/\s+/).filter(Boolean)];
  return collect(
    prepareSentenceExamples([folder], { from: "trees", annotator, tokenize, skipped: {}, ...options }),
  );
}

const TREE = "( (S (NP-SBJ (NN Rain)) (VP (VBD fell) (NP (-NONE- *)))))\n";
const row = (id: number, form: string, tag: string, misc = "_"): string =>
  `${id}\t${form}\t_\t_\t${tag}\t_\t0\t_\t_\t${misc}`;
const CONLLU = {
  "a.conllu": [
    "# newdoc id = tale",
    "# global.Entity = GRP-etype",
    row(1, "Rain", "NN"),
    "",
    row(1, "Dr.", "NNP", "Entity=(1-person"),
    row(2, "Ann", "NNP"),
    row(3, "of", "IN"),
    row(4, "Rome", "NNP", "Entity=(2-place)1)"),
    "",
  ].join("\n"),
  "a.ptb": "(ROOT (NP (NN Snow)))\n(ROOT (NP (NN Dr.) (NN Ann) (PP (IN of) (NN Rome))))\n",
};

test("every nth document is held out, and no other", async () => {
  const folder = scratch(Object.fromEntries([..."edcba"].map((name) => [`${name}.mrg`, TREE])));
  const ids = async (part: SentenceOptions["part"]) =>
    (await prepare(folder, { holdOut: 2, part })).map(({ id }) => id);
  expect(await ids("train")).toEqual(["a:1", "c:1", "e:1"]);
  expect(await ids("held-out")).toEqual(["b:1", "d:1"]);
  await expect(prepare(folder, { holdOut: 6, part: "held-out" })).rejects.toMatchObject({
    code: "SENTENCES_NONE",
  });
});

test("passages are runs of ten sentences, chosen by the seed", async () => {
  const folder = scratch({ "a.mrg": TREE.repeat(200) });
  const numbers = async (seed: number) =>
    (await prepare(folder, { passages: 2, seed })).map(({ id }) => Number(id.slice(2)));
  const some = await numbers(1);
  expect(some.map((number) => (number - 1) % 10).join("")).toBe("01234567890123456789");
  expect(await numbers(1)).toEqual(some);
  expect(await numbers(2)).not.toEqual(some);
});

test("CoNLL-U gives its own tags, the names of its people, and the trees that fit", async () => {
  const skipped = {};
  const [rain, ann] = await prepare(scratch(CONLLU), { from: "conllu", skipped });
  expect([rain.people, rain.brackets]).toEqual([[], undefined]);
  expect(skipped).toEqual({ "a tree that does not fit its sentence": { count: 1, first: ["tale:1"] } });
  expect(ann).toMatchObject({
    pos: ["NNP", "NNP", "IN", "NNP"],
    people: [1],
    brackets: [{ label: "NP" }, { label: "PP" }],
    silverTree: true,
  });
});

test("books give names alone", async () => {
  const examples = await prepare(scratch({ "a.txt": "it rained .\nso ann left .\n" }), { from: "books" });
  expect(examples.map(({ people, pos }) => [people, pos])).toEqual([
    [[], undefined],
    [[1], undefined],
  ]);
});

test("cloze examples give their own names, sentence by sentence", async () => {
  const tokens = ["ann", ".", "ask", "zork"];
  const annotation = {
    annotator: "other@1",
    pos: tokens,
    sentences: [0, 2],
    quotes: [],
    entities: { 3: "PERSON" },
  };
  const example = {
    formatVersion: 1,
    kind: "cloze",
    id: "q",
    tokens,
    blank: null,
    answer: "now",
    annotation,
  };
  const file = join(scratch({ "a.jsonl": JSON.stringify(example) }), "a.jsonl");
  expect(await prepare(file, { from: "cloze" })).toMatchObject([
    { id: "q:1", tokens: ["ann", "."], people: [] },
    { id: "q:2", tokens: ["ask", "zork"], people: [1] },
  ]);
});

test("two documents may not share a name", async () => {
  const folder = scratch({ ...CONLLU, "b.conllu": CONLLU["a.conllu"] });
  await expect(prepare(folder, { from: "conllu" })).rejects.toMatchObject({
    code: "SENTENCES_REPEATED_DOCUMENT",
  });
});

test("a blank line inside a CoNLL-U sentence is refused, not taken for its end", async () => {
  const row = (id: number): string => `${id}\ta\t_\t_\tNN\t_\t_\t_\t_\t_\n\n`;
  await expect(prepare(scratch({ "a.conllu": row(1) + row(2) }), { from: "conllu" })).rejects.toMatchObject({
    fault: { code: "CONLLU_INVALID", line: 3 },
  });
});
