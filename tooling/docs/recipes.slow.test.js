import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../packages/testing/src/index.ts";
import { blocksOf, blockWith, runBlocks, runExample, withReferent } from "../release/examples.js";

const PAGE = "docs/recipes.md";
const NOVEL =
  '# One\n\n"Are you tired, Tom?" asked Ann.\n\n"Yes."\n\n# Two\n\n"Good night, Ann," said Tom.\n';
const MAKE_BOOKS = "pandoc --quiet novel.md -o novel.epub; mkdir library; cp novel.* library";

const SHELL_RECIPES = [
  ["--save-cast", "script.csv", /One,\d+,\d+,\d+,speech,Tom,.*Yes.*Two,/s],
  ["--edges", "edges.csv", /^Tom,Ann,Directed,2$/m],
  ["library/", "results/novel.epub.json", /"file":"novel\.epub".*"speaker":"Ann"/],
  ["lambada-variants", "report/report.md", /\| AttSum-Feat \| 3 \|.*over both seeds and examples/s],
];

test.each(SHELL_RECIPES)("the recipe with %s writes %s", (words, file, content) => {
  const cwd = scratch({ "novel.md": NOVEL });
  runBlocks(cwd, MAKE_BOOKS, blockWith(PAGE, words));
  expect(readFileSync(join(cwd, file), "utf8")).toMatch(content);
});

const programs = blocksOf(PAGE).filter(({ language }) => language === "ts");

test.each(programs)("a program prints what it promises: %$", ({ code }) =>
  runExample(code, { cwd: withReferent(scratch()) }),
);

test("no recipe goes unrun", () =>
  expect(blocksOf(PAGE)).toHaveLength(SHELL_RECIPES.length + programs.length));
