// GUM's documents as raw text, with their abstract anaphors. Spans count characters.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Span } from "../../packages/text/src/index.ts";

export interface GumText {
  name: string;
  text: string;
  /** Its tokens, without punctuation. */
  words: Span[];
  /** Where each anaphor starts, and what it points to. */
  pairs: { start: number; antecedent: Span }[];
}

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

export function readGumPart(data: string, part: "train" | "dev"): GumText[] {
  const rows = readFileSync(join(data, "gum/abstract-anaphors.tsv"), "utf8")
    .split("\n")
    .map((line) => line.split("\t"));
  return readdirSync(join(data, "gum", part))
    .filter((file) => file.endsWith(".conllu.gz"))
    .map((file) => {
      const conllu = gunzipSync(readFileSync(join(data, "gum", part, file))).toString();
      const { text, sentences } = readText(conllu);
      const name = file.replace(".conllu.gz", "");
      const tokenAt = (sentence: string, token: string): Span =>
        sentences[Number(sentence) - 1][Number(token) - 1];
      const pairs = rows
        .filter(([document]) => document === name)
        .map((row) => ({
          start: tokenAt(row[3], row[4]).start,
          antecedent: { start: tokenAt(row[6], row[7]).start, end: tokenAt(row[6], row[8]).end },
        }));
      const words = sentences.flat().filter(({ start, end }) => /[\p{L}\p{N}]/u.test(text.slice(start, end)));
      return { name, text, words, pairs };
    });
}
