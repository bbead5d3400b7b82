// Saves one chapter of a plain-text novel in many layouts and formats, and counts the quotes and speakers that stay
// the same. It needs pandoc, LibreOffice and pdftotext.
//
//   pnpm exec tsx --conditions=referent-source tooling/bench/layouts.ts novel.txt.gz CHAPTER [FOLDER]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileSource, readText } from "../../packages/common/src/node.ts";
import { script } from "../../packages/referent/src/index.ts";
import { cleanTextOf, readDocument } from "../../packages/text/src/index.ts";
import { asPage, layoutsOf } from "../inputs/layouts.fixture.ts";

const [novel, number, cwd = mkdtempSync(join(tmpdir(), "layouts-"))] = process.argv.slice(2);
const document = readDocument(await readText(fileSource(novel)));
const { start, end } = document.chapters[Number(number) - 1].tokens;
const paragraphs = document.paragraphs
  .filter((one) => one.kind === "paragraph" && one.start >= start && one.end <= end)
  .map((one) => cleanTextOf(document, one));

for (const [name, text] of Object.entries({ ...layoutsOf(paragraphs), "source.html": asPage(paragraphs) }))
  writeFileSync(join(cwd, name), text);
const run = (program: string, ...args: string[]): unknown =>
  execFileSync(program, args, { cwd, stdio: "pipe" });
for (const to of ["docx", "html", "epub"]) run("pandoc", "-s", "source.html", "-o", `pandoc.${to}`);
run("pandoc", "source.html", "-o", "office.odt");
for (const to of ["docx", "pdf", "html", "epub"])
  run(
    "soffice",
    `-env:UserInstallation=file://${cwd}/.profile`,
    "--headless",
    "--convert-to",
    to,
    "office.odt",
  );
run("pdftotext", "office.pdf", "pdftotext.txt");

async function speeches(file: string): Promise<{ words: string; speaker: string | null }[]> {
  const { chapters } = await script(readFileSync(join(cwd, file)), { file });
  const spoken = chapters.flatMap(({ parts }) => parts).filter(({ kind }) => kind === "speech");
  return spoken.map(({ prose, speaker }) => ({ words: prose, speaker }));
}

const clean = await speeches("clean.txt");
console.log(`| File | Quotes | Same quotes, of ${clean.length} | Same speakers |\n| --- | --: | --: | --: |`);
for (const file of readdirSync(cwd).filter((name) => !/^\.|\.odt$|^(source|clean)\./.test(name))) {
  const found = await speeches(file);
  let [next, quotes, speakers] = [0, 0, 0];
  for (const { words, speaker } of clean) {
    const at = found.slice(next, next + 5).findIndex((one) => one.words === words);
    if (at < 0) continue;
    next += at + 1;
    quotes++;
    if (found[next - 1].speaker === speaker) speakers++;
  }
  console.log(`| ${file} | ${found.length} | ${quotes} | ${speakers} |`);
}
