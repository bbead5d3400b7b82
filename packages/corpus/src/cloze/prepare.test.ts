import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { collect, realDataTest, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { cbtQuestion, faultOf, taggedCbtQuestion, toyAnnotator, toyTokenizer } from "./cloze.fixture.ts";
import { type PrepareOptions, type PrepareSummary, prepareClozeExamples } from "./prepare.ts";
import type { ClozeCorpus } from "./splits.ts";

const prepare = (
  corpus: ClozeCorpus,
  paths: string[],
  more: Partial<PrepareOptions> = {},
  summary?: PrepareSummary,
) =>
  prepareClozeExamples(corpus, paths, { annotator: toyAnnotator, tokenize: toyTokenizer, ...more }, summary);

const fileOf = (text: string, name = "a.txt"): string[] => [join(scratch({ [name]: text }), name)];
const idsOf = async (examples: ReturnType<typeof prepare>) => (await collect(examples)).map(({ id }) => id);

const keepTags: Partial<PrepareOptions> = {
  annotateTagged: (passage, entities) => ({ ...toyAnnotator.annotate(passage), entities }),
};

test.each<[ClozeCorpus, string, string, Partial<PrepareOptions>]>([
  ["lambada", "ann rang . in came ann", "ann rang . in came lamp", {}],
  ["lambada", '{"text": "Ann rang. In came Ann"}', '{"text": "Ann rang. In came lamp"}', {}],
  ["lambada", "ann/PERSON saw/O ann/PERSON", "ann/PERSON saw/O lamp/O", keepTags],
  ["cbt", cbtQuestion(), cbtQuestion().replace("\tAnn\t", "\tgate\t"), {}],
  [
    "cbt",
    taggedCbtQuestion(),
    taggedCbtQuestion().replace("XXXXX/PERSON", "XXXXX/O").replace("\nAnn/PERSON", "\ngate/O"),
    keepTags,
  ],
])("another answer changes nothing but the answer (%s, case %#)", async (corpus, one, other, options) => {
  const [[a], [b]] = await Promise.all(
    [one, other].map((text) => collect(prepare(corpus, fileOf(text), options))),
  );
  expect(b.answer).not.toBe(a.answer);
  expect({ ...b, answer: a.answer }).toEqual(a);
});

test("a file's tags are replaced unless they are asked for", async () => {
  const paths = fileOf("ann/O left/O york/LOCATION for/O york/LOCATION");
  expect((await collect(prepare("lambada", paths)))[0].annotation?.entities).toEqual({ 0: "PERSON" });
  expect((await collect(prepare("lambada", paths, keepTags)))[0].annotation?.entities).toEqual({
    2: "LOCATION",
  });
  expect(await faultOf(prepare("lambada", fileOf("a b"), keepTags))).toMatchObject({
    code: "NO_TAGS_TO_KEEP",
  });
});

test("odd questions are kept and counted", async () => {
  const summary: PrepareSummary = { files: [], kept: {} };
  expect(await idsOf(prepare("cbt", fileOf(cbtQuestion("XXXXX ran\tZed\t\tAnn|Yan")), {}, summary))).toEqual([
    "cbt-1",
  ]);
  expect(Object.keys(summary.kept)).toHaveLength(4);
});

const LAMBADA_FOLDER = {
  "lambada_development_plain_text.txt": "a b\n\nc d\n",
  "lambada_test_plain_text.txt": "e f\n",
  "lambada_control_test_data_plain_text.txt": "g h\n",
  "lambada-vocab-2.txt": "a 1\n",
  "readme-up.txt": "Read me.\n",
  "train-novels/Romance/1.txt": "i j\n",
};

test("a folder of several splits lists them, and gives the one that is chosen", async () => {
  const paths = [scratch(LAMBADA_FOLDER)];
  expect(await faultOf(prepare("lambada", paths))).toMatchObject({
    code: "SEVERAL_SPLITS",
    remedy: "Choose one with --split control|valid|test.",
  });
  expect(await idsOf(prepare("lambada", paths, { split: "valid" }))).toEqual([
    "lambada-valid-1",
    "lambada-valid-2",
  ]);
  expect(await collect(prepare("lambada", paths, { split: "test" }))).toMatchObject([{ answer: "f" }]);
  expect(await collect(prepare("lambada", paths, { member: "control" }))).toMatchObject([{ answer: "h" }]);
});

test("an archive of CBT needs a split and a word type", async () => {
  const names = ["NE_train", "NE_valid_2000ex", "CN_train", "CN_valid_2000ex"].map(
    (name) => `data/cbtest_${name}.txt`,
  );
  const folder = scratch({
    ...Object.fromEntries(names.map((name) => [name, cbtQuestion()])),
    "data/cbt_valid.txt": "A book .\n",
  });
  execFileSync("tar", ["czf", "CBTest.tgz", "data"], { cwd: folder });
  const paths = [join(folder, "CBTest.tgz")];
  expect((await faultOf(prepare("cbt", paths, { split: "valid" })))?.remedy).toMatch(
    /--type (NE\|CN|CN\|NE)\./,
  );
  expect(await faultOf(prepare("cbt", paths, { split: "test" }))).toMatchObject({ code: "NO_SUCH_SPLIT" });
  expect(await idsOf(prepare("cbt", paths, { split: "valid", type: "CN" }))).toEqual(["cbt-cn-valid-1"]);
});

test("neither splits nor editions are mixed when named one by one", async () => {
  const valid = fileOf("a b", "valid.txt");
  expect((await faultOf(prepare("lambada", [...valid, ...fileOf("a b", "test.txt")])))?.code).toBe(
    "SEVERAL_SPLITS",
  );
  expect((await faultOf(prepare("lambada", [...valid, ...fileOf("a/O b/O")])))?.code).toBe("EDITIONS_MIXED");
});

test("shards are numbered through, and --split names a file whose name does not", async () => {
  const shards = scratch({ "test-00000-of-00002.txt": "a b", "test-00001-of-00002.txt": "c d" });
  expect(await idsOf(prepare("lambada", [shards]))).toEqual(["lambada-test-1", "lambada-test-2"]);
  expect(await idsOf(prepare("lambada", fileOf("a b"), { split: "valid" }))).toEqual(["lambada-valid-1"]);
});

for (const [corpus, members, total, unlike] of [
  ["lambada", ["plain_text", ".ner"], 4869, ["lambada-valid-607", "lambada-valid-2254"]],
  ["cbt", ["cbtest", ".ner"], 2000, []],
] as const) {
  realDataTest(`both editions of ${corpus}'s validation set pair up`, corpus, async (path: string) => {
    const [plain, tagged] = await Promise.all(
      members.map((member) => collect(prepare(corpus, [path], { member }))),
    );
    expect(plain).toHaveLength(total);
    expect(tagged.map(({ id, answer }) => `${id} ${answer}`)).toEqual(
      plain.map(({ id, answer }) => `${id} ${answer}`),
    );
    const differing = plain.filter(({ tokens }, i) => tokens.join(" ") !== tagged[i].tokens.join(" "));
    expect(differing.map(({ id }) => id)).toEqual(unlike);
  });
}

test("in the Hub's copy of CBT, a folder gives the word type", async () => {
  const bytes = readFileSync(new URL("../formats/fixtures/cbt.parquet", import.meta.url));
  const name = "validation-00000-of-00001.parquet";
  const folder = scratch(Object.fromEntries(["NE", "CN", "raw"].map((type) => [`${type}/${name}`, bytes])));
  expect(await idsOf(prepare("cbt", [folder], { type: "CN" }))).toEqual(["cbt-cn-valid-1", "cbt-cn-valid-2"]);
  expect(await idsOf(prepare("cbt", [join(folder, "NE", name)]))).toEqual([
    "cbt-ne-valid-1",
    "cbt-ne-valid-2",
  ]);
  await expect(idsOf(prepare("cbt", [folder]))).rejects.toThrow("--type CN|NE");
});
