import { expect, test } from "vitest";
import { scratch } from "../../../../tooling/testing.js";
import { mineClauses, mineShellNouns } from "./mine.ts";

const TREE = `(S (NP (DT The) (NN fact) (SBAR (IN that) (S (NP (NNS prices)) (VP (VBD rose)))))
  (VP (VBZ shows) (SBAR (IN that) (S (NP (NN demand)) (VP (VBD grew))))))`;

test("the two miners give one sentence different ids, so their files can be joined", async () => {
  const paths = [scratch({ "news.mrg": TREE })];
  const ids = [];
  for await (const { id } of mineClauses(paths, 1, {})) ids.push(id);
  for await (const { id } of mineShellNouns(paths, ["fact"], {})) ids.push(id);
  expect(ids).toEqual([expect.stringMatching(/news:1:clause-1$/), expect.stringMatching(/news:1:noun-1$/)]);
});
