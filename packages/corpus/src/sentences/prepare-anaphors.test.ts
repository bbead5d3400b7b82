import { collect, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { prepareAnaphorSentences } from "./prepare-anaphors.ts";
import { parseSentenceExample } from "./read-examples.ts";

const row = (id, form, upos, xpos, head, relation, misc = "_") =>
  [id, form, form.toLowerCase(), upos, xpos, "_", head, relation, "_", misc].join("\t");

const CONLLU = [
  "# newdoc id = prices",
  "# global.Entity = GRP-etype",
  row(1, "Prices", "NOUN", "NNS", 2, "nsubj", "Entity=(1-event"),
  row(2, "rose", "VERB", "VBD", 0, "root", "Entity=1)"),
  "",
  row(1, "We", "PRON", "PRP", 2, "nsubj"),
  row(2, "hated", "VERB", "VBD", 0, "root"),
  row(3, "that", "PRON", "DT", 2, "obj", "Entity=(1-event)"),
  "",
].join("\n");
const TREES = `(ROOT (S (NP (NNS Prices)) (VP (VBD rose))))
(ROOT (S (NP (PRP We)) (VP (VBD hated) (NP (DT that)))))`;

test("each sentence has its tree, the sentences before it, and its anaphors in its own tokens", async () => {
  const examples = await collect(prepareAnaphorSentences([scratch({ "a.conllu": CONLLU, "a.ptb": TREES })]));
  expect(examples).toMatchObject([
    { id: "prices:1", document: "prices", pos: ["NNS", "VBD"], earlier: [], anaphors: [] },
    { id: "prices:2", earlier: [["Prices", "rose"]], anaphors: [{ start: 2, end: 3 }] },
  ]);
  expect(parseSentenceExample(examples[1], {})).toEqual(examples[1]);
  expect(() => parseSentenceExample({ ...examples[1], anaphors: [{ start: 2, end: 4 }] }, {})).toThrow(
    "an anaphor is empty or leaves the 3 tokens",
  );
});
