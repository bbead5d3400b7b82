import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../packages/testing/src/index.ts";
import { blocksOf, blockWith, runBlocks } from "../release/examples.js";

const PAGE = "docs/your-own-data.md";
const blockIn = (language) => blocksOf(PAGE).find((block) => block.language === language).code;
const copies = (make) => Array.from({ length: 10 }, (_, i) => make(i));

const follow = (files, ...blocks) =>
  runBlocks(scratch(files), ...blocks.map((text) => blockWith(PAGE, text)));

test("the manual leads from questions to a reader that fills a blank", () => {
  const questions = copies((i) => blockWith(PAGE, '"q1"').replace('"q1"', `"q${i}"`)).join("");
  expect(follow({ "cloze.jsonl": questions }, "--model my-reader")).toMatch(/Dan let \[\w+\] in\./);
});

test("the manual leads from marked anaphors to a ranker that resolves one", () => {
  const files = Object.fromEntries(copies((i) => [`marked/${i}.conllua`, blockIn("conllua")]));
  expect(follow(files, "--model my-ranker")).toMatch(/\[This\] angered parents\.\n.*%/);
});

const NAMES = ["Ann", "Tom", "Ida", "Omar", "Nora"];

/** Model-written, in brat's format. The second line has no speech tag. */
function annotatedText(i) {
  const [first, second] = [NAMES[i % 5], NAMES[(i + 1 + (i % 3)) % 5]];
  const quotes = [`"Is gate ${i} shut, ${second}?"`, '"It is."'];
  const text = `${quotes[0]} asked ${first}.\n\n${quotes[1]}\n`;
  const rows = quotes.map((quote, k) => {
    const start = text.indexOf(quote);
    return `T${k}\tQuote ${start} ${start + quote.length}\t${quote}\nA${k}\tSpeaker T${k} ${[first, second][k]}\n`;
  });
  return [
    [`annotated/${i}.txt`, text],
    [`annotated/${i}.ann`, rows.join("")],
  ];
}

test("the manual leads from twenty annotated texts to a LaTeX table that compiles", () => {
  const cwd = scratch(Object.fromEntries(Array.from({ length: 20 }, (_, i) => annotatedText(i)).flat()));
  const other = "docs/statistics.md";
  const paper =
    "\\documentclass{article}\\usepackage{adjustbox,booktabs,xcolor}\\begin{document}\\input{table}\\end{document}";
  writeFileSync(join(cwd, "paper.tex"), paper);
  expect(
    runBlocks(cwd, blockWith(PAGE, "--model my-speakers"), blockWith(other, "referent questions")),
  ).toMatch(/line 1 +Ann/);
  const ids = readFileSync(join(cwd, "questions.csv"), "utf8").match(/^\d+:\d/gm);
  expect(ids).toHaveLength(8);
  writeFileSync(join(cwd, "answers.csv"), `ID;Answer\n${ids.map((id) => `${id};Nobody\n`).join("")}`);
  runBlocks(
    cwd,
    blockWith(other, "referent score"),
    "pdflatex -halt-on-error -interaction=batchmode paper.tex",
  );
  expect(readFileSync(join(cwd, "table.tex"), "utf8")).toMatch(/^llm & 0\.00 .*\n^ours & 100\.00 /m);
  expect(readFileSync(join(cwd, "report/report.md"), "utf8")).toMatch(
    /### Scores: test[^#]*\| llm \| 1 \| 0\.00 /,
  );
  expect(readFileSync(join(cwd, "errors/wrong.csv"), "utf8").match(/^llm,/gm)).toHaveLength(8);
  expect(existsSync(join(cwd, "paper.pdf"))).toBe(true);
});

test.each(["coreference", "speakers", "anaphors"])(
  "the manual's line of JSON is an example for %s",
  (task) => {
    const cwd = scratch({ "a.jsonl": blockWith(PAGE, '"genre"') });
    expect(runBlocks(cwd, `referent prepare annotations a.jsonl --for ${task} --out out.jsonl`)).toMatch(
      /^Wrote 1 /,
    );
    expect(JSON.parse(readFileSync(join(cwd, "out.jsonl"), "utf8")).genre).toBe("tale");
  },
);
