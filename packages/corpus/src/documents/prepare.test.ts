import { join } from "node:path";
import { collect, root, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { documentExampleSchema } from "./example.ts";
import { headByTags } from "./heads.ts";
import { prepareDocumentExamples } from "./prepare.ts";
import { readDocumentExamples } from "./read-examples.ts";
import { CONLL_2012, COREFUD, GAP, LITBANK, parse } from "./samples.fixture.ts";
import { toConllu } from "./write-conllu.ts";

const prepare = (from, files, options = {}) =>
  collect(prepareDocumentExamples([scratch(files)], { from, parse, skipped: {}, ...options }));

/** Each entity's mentions, with a star before each head. */
const chainsOf = ({ text, entities }) =>
  entities.map(({ mentions }) =>
    mentions
      .map(({ start, end, head = start }) => `${text.slice(start, head)}*${text.slice(head, end)}`)
      .join(" = "),
  );

test("CoNLL-U gives the text as it was written, with types, heads and clauses", async () => {
  const skipped = {};
  const [example] = await prepare("conllu", { "a.conllu": COREFUD }, { skipped });
  expect(example).toMatchObject({
    id: "visit",
    text: "Bob's sister and Ann left.\n\nThey waved to her.",
    singletons: true,
  });
  expect(chainsOf(example)).toEqual([
    "Bob's sister *and Ann = *They",
    "Bob's *sister",
    "*Bob's",
    "*Ann = *her",
    "*left",
  ]);
  expect(example.entities[4]).toMatchObject({ type: "event", mentions: [{ clause: true }] });
  expect(Object.keys(skipped)).toEqual([expect.stringContaining("empty node")]);
});

test("CoNLL-2012 gives a paragraph a speaker, and says that it has no singletons", async () => {
  const [example] = await prepare("conll2012", { "a.v4_gold_conll": CONLL_2012 });
  const text = "Bob 's sister and Ann left .\n\nThey waved to her .";
  expect(example).toMatchObject({ id: "nw/visit:0", document: "nw/visit", text, singletons: false });
  expect(chainsOf(example)).toEqual(["Bob 's sister *and Ann = *They", "*Ann = *her"]);
});

test("LitBank's appositions are not coreference, and it marks only some types", async () => {
  const [example] = await prepare("litbank", LITBANK);
  expect(chainsOf(example)).toEqual(["Bob 's sister *and Ann = *They", "Bob 's *sister", "*Ann"]);
  expect(example).toMatchObject({ id: "visit", markedTypes: ["person", "place", "organization"] });
});

test("GAP keeps its quotation marks, and counts code points", async () => {
  const [example] = await prepare("gap", { "a.tsv": GAP.replace('"Eve', "😀Eve") });
  expect(chainsOf(example)).toEqual(["*Ann = *her", "*Eve"]);
  expect(example.text).toContain('her," said');
  expect(example.question.names).toHaveLength(2);
});

test.each([
  ["the/DT old/JJ man/NN of/IN the/DT sea/NN", "man"],
  ["Mrs./NNP Ann/NNP Lee/NNP ,/, a/DT nurse/NN", "Lee"],
  ["the/DT king/NN 's/POS old/JJ horse/NN", "horse"],
  ["some/DT of/IN the/DT boys/NNS", "some"],
  ["a/DT man/NN I/PRP knew/VBD", "man"],
])("the head of %s is %s", (tagged, head) => {
  const words = tagged.split(" ").map((word) => word.split("/"));
  expect(
    words[
      headByTags(
        { start: 0, end: words.length },
        words.map(([, tag]) => tag),
      )
    ][0],
  ).toBe(head);
});

test.each([
  ["conll2012", { "a.conll": CONLL_2012.replace("(4)|1)", "(4)") }, "CONLL_INVALID", 2, "never closes"],
  ["conll2012", { "a.conll": CONLL_2012.replace("#end document\n", "") }, "CONLL_INVALID", 1, "no #end"],
  ["litbank", { "a.ann": LITBANK["visit_brat.ann"] }, "LITBANK_INVALID", undefined, "no .txt"],
  ["litbank", { ...LITBANK, "visit_brat.txt": "Bob left .\n" }, "LITBANK_INVALID", 1, "no token"],
  ["gap", { "a.tsv": GAP.replace("\t33\t", "\t32\t") }, "GAP_INVALID", 2, '"her" at offset'],
  ["gap", { "a.tsv": GAP.replace("FALSE", "maybe") }, "GAP_INVALID", 2, "TRUE or FALSE"],
])("broken %s is refused at its line", async (from, files, code, line, cause) => {
  const { fault } = await prepare(from, files).catch((error) => error);
  expect([fault.code, fault.line, fault.cause]).toEqual([code, line, expect.stringContaining(cause)]);
});

test.each([
  ["conllu", "a.conll", CONLL_2012, "conll2012"],
  ["conllu", "a.tsv", GAP, "gap"],
  ["conll2012", "a.conllu", COREFUD, "conllu"],
  ["gap", "a.ann", LITBANK["visit_brat.ann"], "litbank"],
])("read as %s, %s or its folder is told which --from it needs", async (from, name, text, needed) => {
  const folder = scratch({ [name]: text });
  for (const path of [folder, join(folder, name)]) {
    const examples = prepareDocumentExamples([path], { from, parse, skipped: {} });
    await expect(collect(examples)).rejects.toThrow(`[CORPUS_OTHER_FORMAT]\n  Give --from ${needed}.`);
  }
});

test("documents can be left out by name, and a name that matches none is an error", async () => {
  const files = { "a.conllu": COREFUD, "b.conllu": COREFUD.replace("visit", "other") };
  expect((await prepare("conllu", files, { except: ["vis"] })).map(({ id }) => id)).toEqual(["other"]);
  await expect(prepare("conllu", files, { except: ["vsit"] })).rejects.toThrow(
    /no document's id holds "vsit"/,
  );
});

test("the CoNLL-U that is written reads back as the same text and entities", async () => {
  const [example] = await prepare("litbank", LITBANK);
  const [again] = await prepare("conllu", { "a.conllu": toConllu(example, example.entities, 1) });
  expect([again.text, again.entities]).toEqual([example.text, example.entities]);
});

test("written heads are those of the corpus's tree, or else the mentions' own", async () => {
  const [example] = await prepare("conllu", { "a.conllu": COREFUD });
  const firstRow = (one) => toConllu(one, one.entities, 1).match(/Entity=(.*)\|/)[1];
  expect(toConllu(example, [], 1)).toContain("# global.Entity = eid-etype-head\n");
  expect(firstRow(example)).toBe("(d1.e1-person-3(d1.e2-person-3(d1.e3-person-1");
  expect(firstRow({ ...example, governors: undefined })).toBe(
    "(d1.e1-person-4(d1.e2-person-3(d1.e3-person-1",
  );
});

test.each([
  ["the one above the others", [3, -1, 1, 1], 2],
  ["the first, where none is above the others", [3, 3, 3, -1], 1],
  ["the first, in a cycle", [1, 0, 3, 2], 1],
])("of several words that hang from outside a mention, the head is %s", (_, governors, head) => {
  const sentences = [[0, 2, 4, 6].map((start) => [start, start + 1])];
  const written = toConllu(
    { id: "a", text: "a b c d", sentences, governors },
    [{ mentions: [{ start: 0, end: 3 }] }],
    1,
  );
  expect(written).toContain(`Entity=(d1.e1--${head}\n`);
});

test.each([
  [{ sentences: [[[0, 3]]], governors: [-1, 0] }, "governors must give one index"],
  [{ entities: [{ mentions: [{ start: 0, end: 99 }] }] }, "leaves the text"],
  [{ entities: [{ mentions: [{ start: 0, end: 3, head: 4 }] }] }, "does not hold its head"],
  [{ question: { pronoun: { start: 0, end: 3 }, names: [{ start: 0, end: 3 }] } }, "no mention"],
  [{ kind: "cloze" }, "document examples are needed"],
])("an example with %j is refused", async (fields, cause) => {
  const example = { formatVersion: 1, kind: "document", id: "a", text: "Ida sat.", ...fields };
  const file = join(scratch({ "a.jsonl": JSON.stringify(example) }), "a.jsonl");
  await expect(collect(readDocumentExamples(file))).rejects.toThrow(cause);
});

test("the published schema is current", async () => {
  const schema = `${JSON.stringify(z.toJSONSchema(documentExampleSchema), null, 2)}\n`;
  await expect(schema).toMatchFileSnapshot(join(root, "docs/schemas/document-example.schema.json"));
});
