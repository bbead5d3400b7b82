// Prints the raw-text figures of docs/finding-anaphors.md. Arguments: the data folder, and optionally a tier.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { percent } from "../packages/common/src/index.ts";
import { resolve, type Tier } from "../packages/referent/src/index.ts";
import type { Span } from "../packages/text/src/index.ts";

const [data, tier] = process.argv.slice(2) as [string?, Tier?];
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
    const tokenAt = (sentence: string, token: string): Span =>
      sentences[Number(sentence) - 1][Number(token) - 1];
    const pairs = rows
      .filter(([document]) => document === name)
      .map((row) => ({
        start: tokenAt(row[3], row[4]).start,
        antecedent: { start: tokenAt(row[6], row[7]).start, end: tokenAt(row[6], row[8]).end },
      }));
    const words = sentences.flat().filter(({ start, end }) => /[\p{L}\p{N}]/u.test(text.slice(start, end)));
    return { text, words, pairs };
  });

function isWithinOneWord(words: Span[], a: Span, b: Span): boolean {
  const holds = (span: Span, word: Span): boolean => span.start <= word.start && word.end <= span.end;
  return words.filter((word) => holds(a, word) !== holds(b, word)).length <= 1;
}

/** `find` gives the character at which each anaphor starts, and its antecedents if it has any. */
async function report(
  name: string,
  find: (text: string) => Promise<{ start: number; antecedents: Span[] }[]>,
): Promise<void> {
  let [found, right, expected, resolved, rightPairs] = [0, 0, 0, 0, 0];
  for (const { text, words, pairs } of documents) {
    expected += pairs.length;
    for (const {
      start,
      antecedents: [best],
    } of await find(text)) {
      const gold = pairs.find((pair) => pair.start === start);
      found++;
      if (gold) right++;
      if (best) resolved++;
      if (gold && best && isWithinOneWord(words, best, gold.antecedent)) rightPairs++;
    }
  }
  const shares = `precision ${percent(right / found)}, recall ${percent(right / expected)}`;
  console.log(
    `${name}: ${right} right of ${found} found; ${shares}, F1 ${percent((2 * right) / (found + expected))}`,
  );
  console.log(
    `  ${rightPairs} right pairs of ${resolved}; pair F1 ${percent((2 * rightPairs) / (resolved + expected))}`,
  );
}

await report("Every this and that", async (text) =>
  [...text.matchAll(/\b(this|that)\b/gi)].map(({ index }) => ({ start: index, antecedents: [] })),
);
await report("From raw text", async (text) => (await resolve(text, { tier })).anaphors);
