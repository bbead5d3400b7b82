import type { Steps } from "../../steps.ts";
import { keepsHyphen } from "../../tokens/hyphens.ts";
import { STEP } from "../draft.ts";

/** Whether the hyphen between a word's halves is its own, and not the printer's. */
export type HyphenTest = (first: string, second: string) => boolean;

/** A printer who breaks words would, in this many lines, break one that the text also has whole. */
const ENOUGH_LINES = 150;

/** The halves of a word that a hyphen at a line's end breaks. One that is left hanging, as in "pre- and", breaks none. */
export function halvesOf(line: string, next: string): [string, string] | undefined {
  if (!/[-‐\u00ad]/.test(line.slice(-1))) return undefined;
  const [, first] = /([\p{L}‐-]*\p{L}).$/u.exec(line.slice(-60)) ?? [];
  const [second] = /^\p{L}[\p{L}‐-]*/u.exec(next) ?? [];
  return first && second && !/^(and|or|to)$/.test(second) ? [first, second] : undefined;
}

export function* hyphenTest(lines: string[]): Steps<HyphenTest> {
  const words = new Set<string>();
  const broken: string[] = [];
  let isSecondHalf = false;
  for (const [i, line] of lines.entries()) {
    if (i % STEP === 0) yield;
    const halves = halvesOf(line, lines[i + 1] ?? "");
    const own = line.toLowerCase().match(/\p{L}[\p{L}‐-]*/gu) ?? [];
    for (const word of own.slice(Number(isSecondHalf), halves && -1)) words.add(word);
    if (halves) broken.push(halves.join("").toLowerCase());
    isSecondHalf = halves !== undefined;
  }
  const breaksWords =
    lines.length < ENOUGH_LINES ||
    broken.length > lines.length / 50 ||
    broken.some((word) => words.has(word));
  return (first, second) => !breaksWords || keepsHyphen(first, second, words);
}
