import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { beforeAll, expect, test } from "vitest";
import { AWKWARD, awkwardFolders, FORMULA, SCRIPT, TEX } from "../folders.fixture.ts";
import { writeReport } from "../report.ts";

const options = awkwardFolders();
const TABLE = "script-window-ran-1-script.accuracy";
const read = (name: string): string => readFileSync(join(options.out, name), "utf8");
let files: string[];
const allOf = (ending: string): string =>
  files
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(file, "utf8"))
    .join("");

beforeAll(async () => {
  ({ files } = await writeReport(options));
});

test("users' text stays text in HTML and its SVG", () => {
  expect(read("report.html")).not.toMatch(/<script|<img/);
  const { document } = parseHTML(read("report.html"));
  const texts = (selector: string): string[] =>
    [...document.querySelectorAll(selector)].map((node) => node.textContent);
  expect(texts("tbody th")).toEqual(expect.arrayContaining(AWKWARD));
  for (const text of AWKWARD) expect(texts(".passage").join()).toContain(text);
  expect(texts("svg text")).toEqual(expect.arrayContaining(["<script>", FORMULA, TEX, "</svg><img>"]));
  expect(texts(".chosen")).toContain(`${SCRIPT} fell`);
});

test("in Markdown", () => {
  const markdown = read("report.md");
  expect(markdown).toContain("| \\<script\\>window.ran=1\\</script\\> | 1 |");
  expect(markdown).toContain("| 50% \\& \\$x\\_1\\$ | 1 |");
  expect(markdown).toContain("| \\[a\\](b) \\| \\\\end{table} | 1 |");
  expect(markdown).toContain("\n\n\\=1+1\n\n");
  expect(markdown.replace(/\\./g, "")).not.toMatch(/[<$&_[]/);
});

test("in LaTeX", () => {
  const latex = read(`latex/${TABLE}.tex`);
  expect(latex).toContain(
    "\n\\textless{}script\\textgreater{}window.ran=1\\textless{}/script\\textgreater{} & 1 &",
  );
  expect(latex).toContain("\n=1+1 & 1 &");
  expect(latex).toContain("\n50\\% \\& \\$x\\_1\\$ & 1 &");
  expect(latex).toContain("\n{[}a{]}(b) \\textbar{} \\textbackslash{}end\\{table\\} & 1 &");
  expect(allOf(".tex")).not.toMatch(/<script|50%|x_1/);
});

test("in CSV, where no field starts a formula", () => {
  const names = read(`csv/${TABLE}.csv`)
    .split("\n")
    .slice(1, 5)
    .map((line) => line.split(",1,")[0]);
  expect(names).toEqual([SCRIPT, "'=1+1", TEX, '"""><img src=x onerror=""window.ran=1"">"']);
  expect(allOf(".csv")).not.toMatch(/(^|,)"?=/m);
});

test("in file names", () => {
  for (const file of files)
    expect(file.slice(options.out.length)).toMatch(/^(.(csv|latex))?.[a-z][a-z0-9.-]+$/);
});
