import { readFileSync } from "node:fs";
import { join } from "node:path";
import { collect, realDataTest, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { marked, positives, testSet, tree } from "../anaphora/anaphora.fixture.ts";
import type { AnaphoraExample, Candidate, Setting } from "../anaphora/example.ts";
import { inBothSettings } from "../anaphora/prepare.ts";
import { conllu, GUM } from "../anaphora/samples.fixture.ts";
import { readGum } from "./gum.ts";

const read = (path: string, setting: Setting = "oracle") =>
  collect(readGum([path], { setting, skipped: {} }));

/** Each anaphor with its antecedent, under flat trees. */
async function links(text: string): Promise<string[]> {
  const trees = (tokens: readonly string[]) => tree(`(S ${tokens.map((token) => `(X ${token})`).join(" ")})`);
  const instances = await collect(
    readGum([scratch({ "x.conllu": text })], { setting: "oracle", trees, skipped: {} }),
  );
  return instances.map((one) => `${marked(one)} < ${one.antecedents[0].join(" ")}`);
}

test("a file takes the trees beside it", async () => {
  const [example, ...rest] = testSet(await read(join(scratch(GUM), "flood.conllu")));
  expect(rest).toEqual([]);
  expect(example).toMatchObject({ id: "flood:2:1-2", document: "flood", anaphorType: "nominal" });
  expect([marked(example), positives(example)]).toEqual([
    "[this *mishap] hurt it",
    ["the dam leaked .", "the dam"],
  ]);
});

test("both settings give an example each, with the anaphor's tree and ids of their own", async () => {
  const reading = inBothSettings(readGum)([scratch(GUM)], { setting: "window", skipped: {} });
  const examples = testSet(await collect(reading));
  expect(examples.map(({ id, setting, trees }) => [id, setting, trees.sentence[0]])).toEqual([
    ["flood:2:1-2", "window", ["ROOT", 0, 4]],
    ["flood:2:1-2:oracle", "oracle", ["ROOT", 0, 4]],
  ]);
});

const THAT_HURT = "That PRON 2 nsubj (1-event), hurt VERB 0 root";

test("a copula makes a clause only from inside the mention, and only the previous mention counts", async () => {
  const clause = "Ice NOUN 3 nsubj (1-event, is AUX 3 cop, cold ADJ 0 root 1)";
  expect(await links(conllu(clause, THAT_HURT, THAT_HURT))).toEqual(["[*That] hurt < Ice is cold"]);
  expect(
    await links(conllu("Ice NOUN 3 nsubj, is AUX 3 cop, water NOUN 0 root (1-event)", THAT_HURT)),
  ).toEqual([]);
});

test("ranges, empty nodes, discontinuous mentions and the order of the fields are understood", async () => {
  const text = conllu(
    "Ann PROPN 3 nsubj (event-e1[1/2]), sadly ADV 3 advmod, left VERB 0 root (event-e1[2/2])",
    "It PRON 0 root (event-e1)",
  )
    .replace("GRP-etype", "etype-eid")
    .replace("2\tsadly", `1.1${"\t_".repeat(8)}\tEntity=(person-e2)\n2-3${"\t_".repeat(9)}\n2\tsadly`);
  expect(await links(text)).toEqual(["[*It] < Ann left"]);
});

test("an unbalanced tree makes its instance unusable", async () => {
  const folder = scratch({ ...GUM, "flood.ptb": GUM["flood.ptb"].replace("(. .)))", "(. .))") });
  expect(await read(folder)).toMatchObject([{ unusable: "an unbalanced tree", previousSentenceRight: true }]);
});

test.each([
  ["Entity=1)", "_", "CONLLU_INVALID", 2],
  ["Entity=2)", "Entity=9)", "CONLLU_INVALID", 3],
  ["\tNOUN\t_", "\tNOUN", "CONLLU_INVALID", 3],
  ["3\tnsubj", "9\tnsubj", "CONLLU_INVALID", 3],
  [/$/, conllu("Yes INTJ 0 root"), "GUM_TREE_COUNT", undefined],
])("%s as %j is %s", async (from, to, code, line) => {
  const folder = scratch({ ...GUM, "flood.conllu": GUM["flood.conllu"].replace(from, to) });
  const { fault } = await read(folder).catch((error) => error);
  expect([fault.code, fault.line]).toEqual([code, line]);
});

test("missing trees are an error", async () => {
  await expect(read(scratch({ "x.conllu": GUM["flood.conllu"] }))).rejects.toMatchObject({
    code: "GUM_NO_TREES",
  });
});

realDataTest("GUM gives exactly the listed anaphors and antecedents", "gum", async (folder: string) => {
  const rows = readFileSync(join(folder, "abstract-anaphors.tsv"), "utf8").trim().split("\n").slice(1);
  const listed = rows
    .map((row) => row.split("\t"))
    .map((row) => `${row[0]}:${row[3]}:${row[4]}-${row[5]} ${row[13]}`);
  const instances = await read(folder);
  expect(instances.map(({ id, antecedents }) => `${id} ${antecedents[0].join(" ")}`).sort()).toEqual(
    listed.sort(),
  );
  expect(instances.filter(({ unusable }) => unusable)).toEqual([]);
});

realDataTest("the ceiling and baselines on GUM's validation documents", "gum/dev", async (folder: string) => {
  const [oracle, window] = [testSet(await read(folder, "oracle")), testSet(await read(folder, "window"))];
  const share = (examples: AnaphoraExample[], score: (example: AnaphoraExample) => number | boolean | null) =>
    ((100 * examples.reduce((sum, example) => sum + Number(score(example)), 0)) / examples.length).toFixed(1);
  const tagBaseline = (candidates: Candidate[]): number => {
    const clauses = candidates.filter(({ tag }) => ["S", "VP", "ROOT", "SBAR"].includes(tag));
    return clauses.filter(({ positive }) => positive).length / Math.max(1, clauses.length);
  };
  expect([oracle, window].map((set) => share(set, (one) => positives(one).length > 0))).toEqual([
    "93.7",
    "91.1",
  ]);
  expect([oracle, window].map((set) => share(set, (one) => tagBaseline(one.candidates)))).toEqual([
    "25.3",
    "9.5",
  ]);
  expect(share(window, (one) => one.previousSentenceRight)).toBe("21.5");

  const beforeAnaphor = ({ candidates, anaphor }: AnaphoraExample): Candidate[] =>
    candidates.filter(({ distance, end }) => distance !== 0 || end <= anaphor.start);
  expect(share(oracle, (one) => tagBaseline(beforeAnaphor(one)))).toBe("30.9");
});
