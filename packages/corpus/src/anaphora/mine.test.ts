import { join } from "node:path";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { readTreebank } from "../formats/treebank.ts";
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

test("a file is not mined twice, whether as trees or as text", async () => {
  const folder = scratch({ "news.mrg": TREE, "notes.txt": "The fact that prices rose shows it." });
  const paths = (name) => [folder, join(folder, name)];
  await expect(mineClauses(paths("news.mrg"), 1, {}).next()).rejects.toThrow("DOCUMENT_REPEATED");
  await expect(mineClauses(paths("notes.txt"), 1, {}, {}).next()).rejects.toThrow("DOCUMENT_REPEATED");
  await expect(readTreebank(paths("news.mrg"), {}).next()).rejects.toThrow("DOCUMENT_REPEATED");
});
