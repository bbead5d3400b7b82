// Prints the raw-text figures of docs/finding-anaphors.md. Arguments: the data folder, and optionally a detector.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { percent } from "../packages/common/src/index.ts";
import { resolve } from "../packages/referent/src/index.ts";
import type { Span } from "../packages/text/src/index.ts";

const [data, detector] = process.argv.slice(2);
if (data === undefined) throw new Error("Name the folder that holds gum/dev and gum/abstract-anaphors.tsv.");

/** A document's sentences as they were written, with a blank line between paragraphs, and where its tokens lie. */
function readText(conllu: string): { text: string; sentences: Span[][] } {
  let text = "";
  const blocks = conllu.trim().split(/\n{2,}/);
  const sentences = blocks.map((block) => {
    if (text !== "") text += /^# newpar$/m.test(block) ? "\n\n" : " ";
    let end = text.length;
    text += /^# text = (.*)$/m.exec(block)?.[1];
    return [...block.matchAll(/^\d+\t([^\t]+)/gm)].map(([, token]) => {
      const start = text.indexOf(token, end);
      if (start < 0) throw new Error(`The token ${token} is not in the text of its sentence.`);
      end = start + token.length;
      return { start, end };
    });
  });
  return { text, sentences };
}

const rows = readFileSync(join(data, "gum/abstract-anaphors.tsv"), "utf8")
  .split("\n")
  .map((line) => line.split("\t"));

const documents = readdirSync(join(data, "gum/dev"))
  .filter((file) => file.endsWith(".conllu.gz"))
  .map((file) => {
    const conllu = gunzipSync(readFileSync(join(data, "gum/dev", file))).toString();
    const { text, sentences } = readText(conllu);
    const name = /^# newdoc id = (.*)$/m.exec(conllu)?.[1];
    const starts = rows
      .filter(([document]) => document === name)
      .map((row) => sentences[Number(row[3]) - 1][Number(row[4]) - 1].start);
    return { text, starts };
  });

/** `find` gives the character at which each anaphor starts. */
async function report(name: string, find: (text: string) => Promise<number[]>): Promise<void> {
  let [found, right, expected] = [0, 0, 0];
  for (const { text, starts } of documents) {
    const own = await find(text);
    found += own.length;
    right += own.filter((start) => starts.includes(start)).length;
    expected += starts.length;
  }
  const shares = `precision ${percent(right / found)}, recall ${percent(right / expected)}`;
  console.log(
    `${name}: ${right} right of ${found} found; ${shares}, F1 ${percent((2 * right) / (found + expected))}`,
  );
}

await report("Every this and that", async (text) =>
  [...text.matchAll(/\b(this|that)\b/gi)].map(({ index }) => index),
);
await report("From raw text", async (text) =>
  (await resolve(text, { detector })).anaphors.map(({ start }) => start),
);
