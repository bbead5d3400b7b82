import { expect, test } from "vitest";
import { linkerFor } from "./examples.ts";
import { hashOf } from "./training-documents.ts";

const [first, second, unseen] = ["Ann came.", "Bob went.", "Cy stayed."].map((text) => ({ text }));
const learnt = (example) => new Set([hashOf(example)]);

test("of linkers trained on folds, a document gets one that has not learnt it, or else the pretrained one", () => {
  const folds = new Map([
    ["a", learnt(first)],
    ["b", learnt(second)],
  ]);
  expect([first, second, unseen].map((one) => linkerFor(one, folds))).toEqual(["b", "a", undefined]);
});

test("one linker alone links every document", () => {
  const alone = new Map([["a", learnt(first)]]);
  expect([first, unseen].map((one) => linkerFor(one, alone))).toEqual(["a", "a"]);
});
