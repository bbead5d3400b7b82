import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tree } from "../anaphora/anaphora.fixture.ts";
import { buildTree, flattenTree, strayBracket } from "./brackets.ts";

const { node } = fc.letrec<{ node: string }>((tie) => ({
  node: fc.oneof(
    { maxDepth: 5 },
    fc.constantFrom("(NN tea)", "(-LRB- -LRB-)"),
    fc
      .tuple(fc.constantFrom("S", "VP", "SBAR-TMP"), fc.array(tie("node"), { minLength: 1, maxLength: 3 }))
      .map(([label, children]) => `(${label} ${children.join(" ")})`),
  ),
}));

test("a tree survives being flattened and built again", () => {
  const roundTrip = fc.property(fc.array(node, { minLength: 1, maxLength: 3 }), (children) => {
    const original = tree(`(ROOT ${children.join(" ")})`);
    const { pos, brackets } = flattenTree(original);
    expect(strayBracket(brackets, pos.length)).toBeUndefined();
    expect(buildTree(original.tokens, pos, brackets)).toEqual(original);
  });
  fc.assert(roundTrip, trials(100));
});
