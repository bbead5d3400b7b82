import type { Token } from "./document.ts";
import { pairMarks } from "./quotes/pairs.ts";
import { findSentences } from "./sentences.ts";
import { finish } from "./steps.ts";
import { joinHyphenated } from "./tokens/hyphens.ts";
import { proseOf } from "./tokens/prose.ts";
import { scan } from "./tokens/scan.ts";

const BLANK_LINE = /(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]|$/g;

/**
 * The sentences of a corpus's prose, which has no markup and has blank lines between its paragraphs.
 * No limit applies and no sentence is cut short, since a corpus's reader has limits of its own.
 */
export function splitSentences(text: string): Token[][] {
  const paragraphs: Token[][] = [];
  let start = 0;
  for (const { index: end } of text.matchAll(BLANK_LINE)) {
    paragraphs.push([...scan(finish(proseOf(text, { start, end }, [])))]);
    start = end;
  }
  finish(joinHyphenated(paragraphs.flat()));
  return paragraphs.flatMap((tokens) => {
    pairMarks(tokens);
    return findSentences(tokens).map((sentence) => tokens.slice(sentence.start, sentence.end));
  });
}
