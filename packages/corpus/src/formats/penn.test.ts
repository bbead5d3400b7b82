import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fileSource } from "@referent/common/node";
import { collect, scratch } from "@referent/testing";
import type { Constituent } from "@referent/text";
import { expect, test } from "vitest";
import { tree } from "../anaphora/anaphora.fixture.ts";
import { MALFORMED, parsePennTrees, UNBALANCED, WORDLESS } from "./penn.ts";
import { readTrees } from "./penn-files.ts";
import { readTreebank } from "./treebank.ts";

const show = ({ tag, children }: Constituent): string =>
  children.length === 0 ? tag : `${tag}(${children.map(show).join(" ")})`;

test.each([
  ["( (S (NP-SBJ-1 (PRP It)) (VP=2 (VBD fell))) (. .))", "ROOT(S(NP(PRP) VP(VBD)) .)", "It fell ."],
  ["(TOP (S (NP (-NONE- *)) (VP (VB Go) (SBAR (-NONE- 0) (S (-NONE- *T*-1))))))", "ROOT(S(VP(VB)))", "Go"],
  ["(NP (-LRB- -LRB-) (CODE <x>) (CD 1\\/2) (CD 2\u00a0000))", "ROOT(NP(-LRB- CD CD))", "( 1/2 2\u00a0000"],
  [
    "(ROOT (S (NP (NN Rain)) (VP (VBD fell)) (-RRB- \\)) (. .)))",
    "ROOT(S(NP(NN) VP(VBD) -RRB- .))",
    "Rain fell ) .",
  ],
  ["(NP (-LRB- \\() (NN friend\\(s\\)) (SYM :-\\)))", "ROOT(NP(-LRB- NN SYM))", "( friend(s) :-)"],
  ["(S (NP (SYM \\)) (SYM \\) (NN a\\b))", "ROOT(S(NP(SYM) SYM NN))", "\\ \\ a\\b"],
  [
    "(ROOT (S (NP*SBJ (NN Tom)) (VP (VBD seemed) (ADJP*PRD (JJ glad))) (. .)))",
    "ROOT(S(NP(NN) VP(VBD ADJP(JJ)) .))",
    "Tom seemed glad .",
  ],
  ["(S*TPC-1 (PP*LOC*PRD (IN in)) (NP-SBJ*2 (SYM *)))", "ROOT(S(PP(IN) NP(SYM)))", "in *"],
])("%s", (brackets, shape, text) => {
  expect([show(tree(brackets).root), tree(brackets).tokens.join(" ")]).toEqual([shape, text]);
});

test("function tags are kept apart from indices", () => {
  expect(tree("(SBAR-TMP-CLR-2 (IN as))").root.children[0].functions).toEqual(["TMP", "CLR"]);
  expect(tree("(SBAR*TMP*CLR-2 (IN as))").root.children[0].functions).toEqual(["TMP", "CLR"]);
});

test.each([
  ["( (CODE <start>))", WORDLESS],
  ["(())", WORDLESS],
  ["(S (NN a)", UNBALANCED],
  ["(S (NN a)))", UNBALANCED],
  ["(S (NN a b))", MALFORMED],
  ["(S (ROOT a) (NN b))", MALFORMED],
  ["(TOP a)", MALFORMED],
])("unusable tree %#", (brackets, reason) => {
  expect(parsePennTrees(brackets)).toEqual([reason]);
});

async function entries(text: string): Promise<string[]> {
  const all = await collect(readTrees(fileSource(join(scratch({ t: text }), "t"))));
  return all.map(({ line, tree }) => `${line} ${typeof tree === "string" ? tree : tree.tokens.join(" ")}`);
}

test.each([
  ["*x* banner\n(S (X a)) (S (X b))\n(S\n(X c)\n\n(X d))", ["2 a", "2 b", "3 c d"]],
  ["( (S (X a)\n   ( (S (X b)))))\n ( (S (X c)))", ["1 a b", "3 c"]],
  ["(ROOT\n  (S (X a))\n(ROOT\n  (S (X b)))", [`1 ${UNBALANCED}`, "3 b"]],
  ["(ROOT (S (X a)))\n  (X b)))\n(ROOT (X c))", [`1 ${UNBALANCED}`, "3 c"]],
  ["(S (X a)\n(S (X b))\n(S (X c))", [`1 ${UNBALANCED}`, "2 b", "3 c"]],
  ["(S (X a)\n  (-RRB- \\)))\n(S (-LRB- \\())\n(S (X b))", ["1 a )", "3 (", "4 b"]],
])("trees keep their places in %j", async (text, expected) => {
  expect(await entries(text)).toEqual(expected);
});

test("a treebank's folder may hold other files, but a file named outright must hold trees", async () => {
  const folder = scratch({
    "a/one.mrg.gz": gzipSync("(S (X a))\n(S (X b)"),
    LICENSE: "Free to use (with credit).",
    "logo.png": Buffer.from([137, 80, 0, 0, 0, 0, 1, 2]),
  });
  const skipped = {};
  expect(await collect(readTreebank([folder], skipped))).toMatchObject([{ document: "a/one", number: 1 }]);
  expect(skipped).toMatchObject({ "a file that holds no trees": { count: 2 }, [UNBALANCED]: { count: 1 } });
  await expect(collect(readTreebank([join(folder, "LICENSE")], {}))).rejects.toMatchObject({
    code: "PENN_NOT_TREES",
  });
  await expect(collect(readTreebank([scratch({ x: "(S" })], {}))).rejects.toMatchObject({
    code: "PENN_NO_TREES",
  });
});

test("files of one name in two folders stay two documents", async () => {
  const folders = [scratch({ "x.ptb": "(X a)" }), scratch({ "x.ptb": "(X b)" })];
  const trees = await collect(readTreebank(folders, {}));
  expect(trees.map(({ document }) => document)).toEqual(["x", join(folders[1], "x.ptb")]);
});
