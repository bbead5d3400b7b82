import { basename, join } from "node:path";
import { training } from "@referent/experiments/node";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { findCorpora } from "./data-folder.ts";
import comparison from "./jobs/compare.ts";
import preparation from "./jobs/examples.ts";
import reporting from "./jobs/report.ts";
import { planSteps, recipesOf, sourcesOf } from "./plan.ts";
import { EXPERIMENTS } from "./recipes.ts";
import { EXPERIMENT_NAMES, readScale, scaledVariants } from "./scale.ts";
import { alone, claimFolder } from "./turbo/workspace.ts";

const OPEN = [
  "lambada/novels/a.txt",
  "lambada/lambada_development_plain_text.txt",
  "cbt/books/a.txt",
  "cbt/cbtest_NE_valid_2000ex.txt",
  "treebanks/a.mrg",
  "gum/train/a.ptb",
  "gum/dev/a.ptb",
  "arrau/gnome/a.mmax",
];
const OFFICIAL = [
  "downloads/lambada-dataset.tar.gz",
  "downloads/CBTest.tgz",
  "CSN/FACT.txt",
  "ASN/fact.json",
  "asn.ptb",
  "ARRAU/a.mmax",
  "treebanks/a.mrg",
];

const folderOf = (paths: string[]): string => scratch(Object.fromEntries(paths.map((path) => [path, "x"])));

async function menus(paths: string[]) {
  const found = await findCorpora(folderOf(paths));
  return EXPERIMENT_NAMES.map((name) => EXPERIMENTS[name].menu(found, {}));
}

const sourceNames = (menu) =>
  Object.values(menu.folds[0].splits).map(
    (recipe) =>
      recipe &&
      sourcesOf(recipe)
        .map((path) => basename(path))
        .join("+"),
  );

async function variantsAt(scaleName: string, name: string) {
  const scale = await readScale(scaleName);
  return scaledVariants(scale, name, scale.value[name], EXPERIMENTS[name].grid);
}

test("open corpora stand in for licensed ones, and the notes say so", async () => {
  const all = await menus(OPEN);
  expect(all.map(sourceNames)).toEqual([
    ["novels", "lambada_development_plain_text.txt", undefined],
    ["books", "cbtest_NE_valid_2000ex.txt", undefined],
    ["treebanks+train", "treebanks+train"],
    ["treebanks+train", "dev", "arrau"],
  ]);
  expect(all.map(({ notes }) => /stand in|in place of/.test(notes.join()))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test("official downloads and licensed corpora are used as the papers use them", async () => {
  const all = await menus(OFFICIAL);
  expect(all.map(sourceNames)).toEqual([
    Array(3).fill("lambada-dataset.tar.gz"),
    Array(3).fill("CBTest.tgz"),
    ["CSN", "ARRAU", "ASN+asn.ptb"],
    ["treebanks", "ASN+asn.ptb", "ARRAU"],
  ]);
  expect(all[2].folds.map(({ name }) => name)).toEqual([
    "fact",
    "reason",
    "issue",
    "decision",
    "question",
    "possibility",
  ]);
  expect(await menus(["notes.txt"])).toEqual(Array(4).fill(undefined));
});

test.each([
  ["sample", [6, 2, 2, 2]],
  ["quick", [2, 2, 2, 2]],
  ["laptop", [6, 6, 8, 8]],
  ["paper", [6, 6, 8, 8]],
])("the %s scale gives valid configs", async (scale, sizes) => {
  const variants = await Promise.all(EXPERIMENT_NAMES.map((name) => variantsAt(scale, name)));
  expect(variants.map(({ length }) => length)).toEqual(sizes);
});

test.each(["lambada", "cbt"])(
  "at laptop scale, %s's variants differ only in features and entity loss",
  async (name) => {
    const rest = (await variantsAt("laptop", name)).map(({ config }) => {
      const { features, entityLoss, entityTypes, entityTokens, ...others } = config;
      return others;
    });
    expect(rest).toEqual(Array(6).fill({ ...rest[0], moreWhileImproving: false }));
  },
);

test("a change of code gives new keys from its own stage on", async () => {
  const [menu] = await menus(OPEN);
  const experiment = {
    heading: { name: "lambada" },
    variants: await variantsAt("quick", "lambada"),
    seeds: [1],
    menu,
  };
  const hashes = new Map(
    recipesOf(menu)
      .flatMap(sourcesOf)
      .map((path) => [path, "content"]),
  );
  const plan = (changed = []) =>
    planSteps([experiment], {
      out: "out",
      hashes,
      code: (...entries) => String(entries.some((entry) => changed.includes(entry))),
    });
  const changedBy = (...types) => [
    ...new Set(
      plan(types)
        .filter(({ key }, i) => key !== plan()[i].key)
        .map(({ task }) => task),
    ),
  ];
  expect(changedBy(preparation)).toEqual(["prepare", "train", "evaluate", "compare"]);
  expect(changedBy(training)).toEqual(["train", "evaluate", "compare"]);
  expect(changedBy(comparison, reporting)).toEqual(["compare", "report"]);
});

test("an output folder that holds anything else is refused", () => {
  const folder = scratch({ "package.json": '{"name": "mine"}' });
  expect(() => claimFolder(folder)).toThrow("OUTPUT_EXISTS");
  claimFolder(join(folder, "new"));
  expect(() => claimFolder(join(folder, "new"))).not.toThrow();
});

test("a folder takes one pipeline at a time", async () => {
  const folder = scratch();
  const second = () => alone(folder, async () => "ran");
  await expect(alone(folder, second)).rejects.toMatchObject({ code: "PIPELINE_RUNNING" });
  expect(await second()).toBe("ran");
});
