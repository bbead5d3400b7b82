import { constant, referenceBackend } from "@referent/engine";
import { finish } from "@referent/text";
import { expect, test } from "vitest";
import { tinyEncoder } from "../encoder/tiny.fixture.ts";
import { gatherEvidence } from "./evidence.ts";
import { toProse } from "./prose.ts";

const { tokeniser } = tinyEncoder();

/** Gathers evidence from a language model that gives 0.6 to each piece of the word with as many pieces as masks. */
function gather(text, believed, { reader = {}, window = 64, ...more } = {}) {
  const beliefs = believed.map((word) => tokeniser.split([word]).ids);
  const passes = [];
  const encoder = {
    width: 1,
    *readPieces(_, ids) {
      passes.push(ids);
      yield;
      return Float32Array.from(ids);
    },
    *prepareLogits() {},
    logits({ tape, tensor: { rows } }) {
      const logits = new Float32Array(rows * tokeniser.size).fill(-30);
      const ids = beliefs.find(({ length }) => length === rows) ?? [];
      for (let k = 0; k < rows; k++) logits[k * tokeniser.size] = Math.log(0.4);
      for (const [k, id] of ids.entries()) logits[k * tokeniser.size + id] = Math.log(0.6);
      return constant(tape, rows, tokeniser.size, logits);
    },
  };
  const tokens = text.split(" ");
  const question = { tokens, blank: tokens.indexOf("___"), ...more };
  const filling = {
    candidates: Object.entries(reader).map(([word, probability]) => ({ word, probability })),
  };
  const given = { question, prose: toProse(question, tokeniser), filling };
  const words = finish(gatherEvidence(referenceBackend(), { encoder, tokeniser, window }, given));
  const masks = passes.map((ids) => ids.filter((id) => id === tokeniser.mask).length);
  return { passes, masks, of: (word) => words.find((one) => one.word.toLowerCase() === word) };
}

test("a word that the passage lacks is proposed, also one of several pieces", () => {
  const { of, masks } = gather("The cat saw ___ .", ["dog", "ox", "owl"]);
  expect(of("dog")).toMatchObject({ pieces: 1, positions: [], whole: expect.closeTo(0.6) });
  expect(of("owl")).toMatchObject({ pieces: 3, positions: [], whole: expect.closeTo(0.6 ** 3) });
  // Each new word's pieces are then fixed one at a time.
  expect(masks).toEqual([1, 2, 1, 3, 2, 1, 4]);
});

test("every piece of a candidate counts, and only a likely one earns a pass", () => {
  const more = { candidates: ["Ann", "Ant", "Beth"], reader: { Ann: 0.5, Ant: 0.5, Beth: 0 } };
  const { of, masks } = gather("Ann saw Ant and Beth . ___ said .", ["dog", "ann"], more);
  expect([of("ann").whole, of("ant").whole]).toEqual([expect.closeTo(0.6 ** 3), expect.closeTo(0)]);
  expect([of("beth").whole, of("dog"), masks]).toEqual([undefined, undefined, [1, 3]]);
});

test("a listed word that the passage lacks is always scored in full", () => {
  const { of } = gather("The cat saw ___ .", ["dog", "owl"], { candidates: ["cat", "owl"] });
  expect(of("owl").whole).toBeCloseTo(0.6 ** 3);
});

test.each([
  `${"The cat saw it . ".repeat(30)}___ .`,
  `___ ${"The cat saw it . ".repeat(30)}.`,
  `${"The cat saw it . ".repeat(30)}___ ${"The dog saw it . ".repeat(30)}.`,
])("a long passage is cut to one window around the blank (%#)", (text) => {
  const { passes, masks } = gather(text, ["dog"], { window: 32 });
  expect([passes[0].length, masks[0]]).toEqual([25, 1]);
});
