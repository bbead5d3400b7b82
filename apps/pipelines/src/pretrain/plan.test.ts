import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { runJobs } from "@referent/experiments/node";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { planRecipe } from "./plan.ts";
import { readRecipe } from "./recipe-file.ts";

/** Keys for code in which only the command `changed` is new. */
const codeWith =
  (changed = "") =>
  (...entries) =>
    String(entries.some(({ command }) => command === changed));
const CODE = codeWith();
const CORPORA = [
  ...["book-10", "book-11", "book-12"].map((name) => `lambada/novels/${name}.txt.gz`),
  "lambada/lambada_development_plain_text.txt",
  "cbt/books/a.txt",
  "novels/74.txt",
  "cbt/cbtest_NE_valid_2000ex.txt",
  "treebanks/masc/a.mrg",
  "treebanks/craft/a.tree",
  "gum/train/a.ptb",
  "gum/dev/a.ptb",
  "litbank/train/a.ann",
  "litbank/dev/a.ann",
  "gap/gap-development.tsv",
  "gap/gap-validation.tsv",
  "arrau/gnome/a.mmax",
  ...["train/DaisyMiller", "train/Emma", "train/TheSportOfTheGods", "dev/A"].map(
    (novel) => `pdnc/${novel}/novel_text.txt`,
  ),
  "vectors/glove.6B.50d-subset.txt.gz",
];
const corpora = (): string => scratch(Object.fromEntries(CORPORA.map((path) => [path, "x"])));
const recipeOf = (...lines: string[]): string =>
  join(scratch({ "mine.yaml": `steps:\n  ${lines.join("\n  ")}\n` }), "mine.yaml");
const plan = async (recipe: string, data: string, code = CODE) =>
  planRecipe(await readRecipe(recipe), data, "out", code);

test.each([
  "reader-lambada",
  "reader-cbt",
  "reader-blanks",
  "cast",
  "coref",
  "coref-base",
  "ranker",
  "detector",
  "speakers",
  "speakers-base",
  "tagger",
  "parser",
])("the recipe of %s scores the quantised model that it exports", async (name) => {
  const steps = await plan(name, corpora());
  const exported = steps.findLast(({ command }) => command === "export");
  expect(exported.args).toContain("--quantise");
  expect(steps.some(({ command, args }) => command === "evaluate" && args[0] === exported.output)).toBe(true);
});

test.each(["reader-lambada-base", "reader-cbt-base"])(
  "the recipe of %s learns from no book of its reader's",
  async (name) => {
    const mined = (await plan(name, corpora())).filter(({ command }) => command === "mine");
    expect(mined).toHaveLength(3);
    expect(mined.flatMap(({ args }) => args).filter((word) => /lambada.novels|cbt.books/.test(word))).toEqual(
      [],
    );
  },
);

test("a recipe of format version 1 still opens, and a later one is refused", async () => {
  const stored = fileURLToPath(new URL("../fixtures/recipe-v1.yaml", import.meta.url));
  const { steps } = await readRecipe(stored);
  expect(steps.map(({ name, command, args }) => [name, command, ...args])).toEqual([
    ["mined", "mine", "cbt", { name: "cbtBooks", below: "" }],
    ["all", "join", { name: "mined", below: "" }, { name: "here", below: "my examples.jsonl" }],
    ["run", "train", "cbt/default", "--train", { name: "all", below: "" }, "--seed", "3"],
  ]);
  const later = join(scratch({ "later.yaml": "formatVersion: 3\nstages: []" }), "later.yaml");
  await expect(readRecipe(later)).rejects.toThrow("FORMAT_TOO_NEW");
});

test("an included file's steps come first, and keep their keys from recipe to recipe", async () => {
  const folder = scratch({
    "shared/first.yaml": "steps:\n  mined: mine cbt $cbtBooks\n",
    "a.yaml": "include: shared/first.yaml\nsteps:\n  run: train x --train $mined\n",
    "b.yaml": "include: a.yaml\nsteps:\n  model: export $run\n",
    "twice.yaml": "include: a.yaml\nsteps:\n  run: train y\n",
    "loop.yaml": "include: loop.yaml\nsteps: {}\n",
  });
  const data = corpora();
  const [a, b] = [await plan(join(folder, "a.yaml"), data), await plan(join(folder, "b.yaml"), data)];
  expect(b.map(({ label }) => label)).toEqual(["mined", "run", "model"]);
  expect(b.slice(0, 2).map(({ key }) => key)).toEqual(a.map(({ key }) => key));
  await expect(readRecipe(join(folder, "twice.yaml"))).rejects.toThrow(
    /twice.yaml:3.*already has a step run/,
  );
  await expect(readRecipe(join(folder, "loop.yaml"))).rejects.toThrow(/include each other/);
});

test("a key follows the content, words and code that a step rests on, and not where the data lies", async () => {
  const lines = (rate: number) => [
    "mined: mine cbt $cbtBooks",
    "valid: prepare cbt $cbtValid",
    "first: train cbt/default --train $mined --valid $mined",
    `second: train $here/config.yaml --init=$first --set learningRate=${rate} --train $valid --valid $valid`,
  ];
  const [data, moved, recipe] = [corpora(), scratch(), recipeOf(...lines(1))];
  const config = join(recipe, "../config.yaml");
  writeFileSync(config, "dim: 4");
  const before = await plan(recipe, data);
  const changed = async (folder = data, code = CODE) =>
    (await plan(recipe, folder, code))
      .filter(({ key }, i) => key !== before[i].key)
      .map(({ label }) => label);

  cpSync(data, moved, { recursive: true });
  expect(await changed(moved)).toEqual([]);
  writeFileSync(join(moved, "cbt/books/a.txt"), "y");
  expect(await changed(moved)).toEqual(["mined", "first", "second"]);
  expect(await changed(data, codeWith("train"))).toEqual(["first", "second"]);
  writeFileSync(config, "dim: 6");
  expect(await changed()).toEqual(["second"]);
  writeFileSync(config, "dim: 4");
  writeFileSync(recipe, `steps:\n  ${lines(2).join("\n  ")}\n`);
  expect(await changed()).toEqual(["second"]);
});

test("a recipe's jobs also run without turbo", async () => {
  const recipe = recipeOf("two: join $cbtValid $cbtValid", "four: join $two $two", "run: train x");
  const [two, four] = await planRecipe(await readRecipe(recipe), corpora(), scratch(), CODE);
  await runJobs([two, four], { slots: 2 });
  expect(readFileSync(four.output, "utf8")).toBe("x\n".repeat(4));
});

test("a pattern picks files, and a list keeps each word whole", async () => {
  const recipe = recipeOf(
    "some: mine lambada $lambadaNovels/*[01].txt.gz",
    'run: [train, "a b; c", --seed, 2]',
  );
  const [some, run] = await plan(recipe, corpora());
  expect(some.args.map((arg) => basename(arg))).toEqual(["lambada", "book-10.txt.gz", "book-11.txt.gz"]);
  expect(run.args).toEqual(["a b; c", "--seed", "2"]);
});

test.each([
  ["run: trian x", "RECIPE_INVALID", /train/],
  ["run: train x --train $later", "RECIPE_INVALID", /neither a corpus nor an earlier step/],
  ["run: train x --train $constructor", "RECIPE_INVALID", /neither a corpus nor an earlier step/],
  ["run: train x --out=there", "RECIPE_INVALID", /sets --out itself/],
  ["data: train x", "RECIPE_INVALID", /Rename/],
  ["../run: train x", "SETTINGS_INVALID", /lower-case letter/],
  ["run: train x --train $csn", "CORPORA_MISSING", /\$csn was not found/],
  ["run: train x --train $treebanks/*.zip", "CORPORA_MISSING", /there is no/],
])("%s is refused at its line", async (line, code, message) => {
  await expect(plan(recipeOf(line, "later: train y"), corpora())).rejects.toMatchObject({
    code,
    fault: { line: 2 },
    message: expect.stringMatching(message),
  });
});
