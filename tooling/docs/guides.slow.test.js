// Runs the guides' examples as they are written. The one in Python needs REFERENT_PYTHON, with networkx and pandas.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../packages/testing/src/index.ts";
import { blocksOf, blockWith, runBlocks, runExample, withReferent } from "../release/examples.js";

const NOVEL =
  '# One\n\n"Are you tired, Tom?" asked Ann.\n\n"Yes."\n\n# Two\n\n"Good night, Ann," said Tom.\n';
const MAKE_BOOKS = "pandoc --quiet novel.md -o novel.epub; mkdir library; cp novel.* library";

/** A page, some words of one of its blocks, a file that the block writes, and what that holds. */
const SCRIPTS = [
  ["audiobooks", "espeak-ng", "final/01-one.wav", /^RIFF/],
  ["audiobooks", "--save-cast", "script.csv", /One,\d+,\d+,\d+,speech,Tom,.*Yes.*Two,/s],
  ["characters", "--out study", "study/speaks.csv", /novel\.epub.*novel\.md/s],
  ["characters", "--edges", "edges.csv", /^Tom,Ann,Directed,2$/m],
  [
    "research",
    "lambada-variants",
    "report/report.md",
    /\| AttSum-Feat \| 3 \|.*over both seeds and examples/s,
  ],
  ["command-line", "library/", "results/novel.epub.json", /"file":"novel\.epub".*"speaker":"Ann"/],
];

/** A page, and some words of one of its programs. */
const PROGRAMS = [
  ["search", "await chunks("],
  ["coreference", "await entities("],
  ["coreference", "await correct("],
  ["api", "await resolve("],
  ["api", "await fill("],
];

const block = (page, words) => blockWith(`docs/${page}.md`, words);

test.each(SCRIPTS)("in %s, the example with %s writes %s", (page, words, file, content) => {
  const cwd = scratch({ "novel.md": NOVEL });
  runBlocks(cwd, MAKE_BOOKS, block(page, words));
  expect(readFileSync(join(cwd, file), "utf8")).toMatch(content);
});

test.each(PROGRAMS)("in %s, the program with %s prints what it promises", (page, words) =>
  runExample(block(page, words), { cwd: withReferent(scratch()) }),
);

test.runIf(process.env.REFERENT_PYTHON)("the scholar's Python reads what the command before it wrote", () => {
  const cwd = scratch({ "library/emma.md": NOVEL, "library/other.md": NOVEL });
  runBlocks(cwd, block("characters", "--out study"));
  const program = ["-c", block("characters", "networkx")];
  expect(execFileSync(process.env.REFERENT_PYTHON, program, { cwd, encoding: "utf8" })).toMatch(
    /female +ask +2.*'0': 1/s,
  );
});

test.each(["audiobooks", "search", "characters", "research", "coreference"])(
  "the example that %s leads with is run",
  (page) => {
    const run = [...SCRIPTS, ...PROGRAMS].map(([page, words]) => block(page, words));
    expect(run).toContain(blocksOf(`docs/${page}.md`)[0].code);
  },
);
