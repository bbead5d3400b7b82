import { GRAMMAR, SHELL_NOUNS } from "./grammar.ts";
import { type Chance, chance, expand, numbered, type Rules, type SampleFile, times } from "./templates.ts";

const FILES = 24;
/** In each file: sentences for each shell noun, and sentences with an embedded clause. */
const PER_SHELL_NOUN = 12;
const EMBEDDED = 40;

/** A sentence in Penn brackets, with its first word capitalised. */
export function bracketed(template: string, random: Chance, rules: Rules = {}): string {
  const tree = expand(template, { ...GRAMMAR, ...rules }, random);
  return tree.replace(/ [^()\s]+\)/, (word) => ` ${word[1].toUpperCase()}${word.slice(2)}`);
}

function treebank(random: Chance): string {
  const shellNouns = Object.entries(SHELL_NOUNS).flatMap(([noun, content]) =>
    times(PER_SHELL_NOUN, () => bracketed("{shell}", random, { noun: [noun], content })),
  );
  const embedded = times(EMBEDDED, () => bracketed("{embedded}", random));
  return [...shellNouns, ...embedded].map((tree) => `( ${tree} )\n`).join("");
}

export function treebankFiles(): SampleFile[] {
  return times(FILES, (i) => [`treebanks/sample/sample-${numbered(i)}.tree`, treebank(chance(`trees ${i}`))]);
}
