import { seeded } from "@referent/common";
import { expect, test } from "vitest";
import { positives, testSet, tree } from "./anaphora.fixture.ts";
import { rewriteMainClauses } from "./main-clauses.ts";
import { rewrittenInstance } from "./rewriting.ts";

const FELL = "(S (NP (NN rain)) (VP (VBD fell)))";
const flooded = (tail: string) => `(S (NP (DT the) (NN road)) (VP (VBD flooded) ${tail}))`;

function mined(source: string) {
  const original = tree(source);
  return rewriteMainClauses(original, seeded(1)).map((one) => {
    if (typeof one === "string") return one;
    const [example] = testSet([rewrittenInstance("a", "a", original, one)]);
    return [example.context[0].join(" "), example.tokens.join(" "), positives(example)];
  });
}

test("the clause that an adverbial hangs on is the antecedent, in what is left of its sentence", () => {
  const [[context, sentence, right]] = mined(
    `(S (NP (PRP We)) (VP (VBD knew) ${flooded(`(SBAR (IN because) ${FELL})`)}) (. .))`,
  );
  expect(context).toBe("we knew the road flooded .");
  expect(sentence).toMatch(/^(this|that|it) (is|was) because rain fell \.$/);
  expect(right).toContain("the road flooded");
  expect(right).not.toContain("we knew the road flooded .");
});

test('a "which" after a comma becomes the anaphor', () => {
  const [[context, sentence]] = mined(
    flooded("(, ,) (SBAR (WHNP (WDT which)) (S (VP (VBD annoyed) (NP (PRP us)))))"),
  );
  expect([context, sentence]).toEqual([
    "the road flooded",
    expect.stringMatching(/^(this|that|it) annoyed us \.$/),
  ]);
});

test.each([
  [flooded(`(SBAR (IN that) ${FELL})`), "not an adverbial clause"],
  [`(S (SBAR (IN when) ${FELL}) (NP (PRP we)) (VP (VBD left)))`, "not at the end of its clause"],
])("%s gives no pair", (source, reason) => expect(mined(source)).toEqual([reason]));
