import { GRAMMAR, SHELL_NOUNS } from "./grammar.js";
import { chance, expand, numbered, times } from "./templates.js";

const FILES = 24;
/** In each file: sentences for each shell noun, and sentences with an embedded clause. */
const PER_SHELL_NOUN = 12;
const EMBEDDED = 40;

/** A sentence in Penn brackets, with its first word capitalised. */
export function bracketed(template, random, rules = {}) {
  const tree = expand(template, { ...GRAMMAR, ...rules }, random);
  return tree.replace(/ [^()\s]+\)/, (word) => ` ${word[1].toUpperCase()}${word.slice(2)}`);
}

function treebank(random) {
  const shellNouns = Object.entries(SHELL_NOUNS).flatMap(([noun, content]) =>
    times(PER_SHELL_NOUN, () => bracketed("{shell}", random, { noun: [noun], content })),
  );
  const embedded = times(EMBEDDED, () => bracketed("{embedded}", random));
  return [...shellNouns, ...embedded].map((tree) => `( ${tree} )\n`).join("");
}

/** The Penn tree files, as [path, content]. */
export function treebankFiles() {
  return times(FILES, (i) => [`treebanks/sample/sample-${numbered(i)}.tree`, treebank(chance(`trees ${i}`))]);
}
