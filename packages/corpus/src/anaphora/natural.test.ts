import { join } from "node:path";
import { collect, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { mineClauses } from "./mine.ts";

const ROSE = "(S (NP (NNS prices)) (VP (VBD rose)))";
const HURT = "(S (NP (DT This)) (VP (VBD hurt)))";
const WANTED = "(S (NP (NNP Ann)) (VP (VBD wanted) (S (VP (TO to) (VP (VB sell) (NP (NNS shares)))))))";
const DID = "(S (NP (PRP She)) (VP (VBD did) (NP (PRP it))))";

async function pairs(files: Record<string, string>): Promise<string[]> {
  const folder = scratch(files);
  const paths = Object.keys(files).map((name) => join(folder, name));
  return (await collect(mineClauses(paths, 1, {}, undefined, ["natural"]))).map(
    ({ tokens, anaphor, antecedents }) =>
      `${tokens.slice(anaphor.start, anaphor.end).join(" ")}: ${antecedents[0].join(" ")}`,
  );
}

test.each([
  [ROSE + HURT, ["This: prices rose"]],
  [`(S (NP (NNP Ann)) (VP (VBD said) (SBAR ${ROSE})))${HURT}`, ["This: prices rose"]],
  [`(S ${WANTED} (CC and) ${ROSE})${HURT}`, ["This: prices rose"]],
  [`${WANTED}(S ${ROSE} (CC and) ${HURT})`, ["This: prices rose"]],
  [`${ROSE}(S (NP (PRP We)) (VP (VBD saw) (NP (DT this) (NN change))))`, ["this change: prices rose"]],
  [WANTED + DID, ["it: sell shares"]],
  [`${ROSE}(S (NP (DT This) (NN dog)) (VP (VBD barked)))`, []],
  [`${ROSE}(S (NP (PRP It)) (VP (VBD hurt)))`, []],
])("%s gives %j", async (trees, expected) => {
  expect(await pairs({ "a.mrg": trees })).toEqual(expected);
});

test("no antecedent is taken from another document", async () => {
  expect(await pairs({ "a.mrg": ROSE, "b.mrg": HURT })).toEqual([]);
});
