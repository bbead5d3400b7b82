import { ReferentError, type Skips } from "@referent/common";
import type { Source } from "@referent/common/node";
import { collect } from "@referent/testing";
import type { Section, Tokenizer } from "../formats/books.ts";
import type { Annotator, ClozeExample } from "./example.ts";

const NAMES = new Set(["ann", "bob", "cora", "hale"]);
const NOUN = /^(lamp|door|gate|boat|rope|pond|hill|cart|barn|well|mill|kite)$/;

/** Small enough to predict, and swayed by every token, so that a leaked answer would show. */
export const toyAnnotator: Annotator = {
  id: "toy@1",
  annotate: ({ tokens }) => ({
    annotator: "toy@1",
    pos: tokens.map((token) => (NOUN.test(token) ? "NN" : `X${token.length}`)),
    entities: Object.fromEntries(
      tokens.flatMap((token, at) => (NAMES.has(token.toLowerCase()) ? [[at, "PERSON"]] : [])),
    ),
    sentences: [0],
    quotes: [],
  }),
};

export const toyTokenizer: Tokenizer = (text) =>
  text
    .split(/\n\n|(?<=[.!?]) /)
    .map((sentence) => sentence.match(/[\p{L}\p{N}]+|\S/gu) ?? [])
    .filter((sentence) => sentence.length > 0);

export function textSource(content: string | Uint8Array, name = "sample.txt"): Source {
  return {
    file: name,
    name,
    async *bytes() {
      yield Buffer.from(content);
    },
  };
}

/** The coded error that reading `items` ends in, or nothing. Any other error fails the test. */
export async function faultOf(items: AsyncIterable<unknown>): Promise<ReferentError["fault"] | undefined> {
  try {
    await collect(items);
    return undefined;
  } catch (error) {
    if (error instanceof ReferentError) return error.fault;
    throw error;
  }
}

export function sectionOf(sentences: string[]): [Section, Skips] {
  return [{ document: "tale", sentences: sentences.map((one) => one.split(" ")), carried: 0, offset: 0 }, {}];
}

export const example: ClozeExample = {
  formatVersion: 1,
  kind: "cloze",
  id: "one",
  tokens: "Ann waved . `` Come in , '' said Bob to ___ .".split(" "),
  blank: 11,
  answer: "Ann",
  annotation: {
    annotator: "toy@1",
    pos: "NNP VBD . `` VB RP , '' VBD NNP TO NN .".split(" "),
    entities: { 0: "PERSON", 9: "PERSON" },
    sentences: [0, 3],
    quotes: [{ start: 3, end: 8, speaker: 9, pronounSpeaker: 0 }],
  },
};

const CONTEXT = Array.from({ length: 20 }, (_, i) => `${i + 1} Ann met Bob at gate ${i}/2 .`);

export function cbtQuestion(query = "Then XXXXX left .\tAnn\t\tAnn|Bob|gate"): string {
  return `${CONTEXT.join("\n")}\n21 ${query}\n\n`;
}

export function taggedCbtQuestion(): string {
  const lines = [...CONTEXT, "21 Then XXXXX left .", "Ann Ann|Bob|gate"];
  const tag = (word: string): string => `${word}/${/^(Ann|XXXXX)$/.test(word) ? "PERSON" : "O"} `;
  return lines.map((line) => `${line.split(" ").map(tag).join("")}\n`).join("");
}
