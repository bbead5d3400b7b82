// Times the built command line on plain text: a first answer from a cold start, and a whole novel.
// node tooling/bench/plain-text.js [NOVEL] [--words 100000] [--rounds 5]
// NOVEL is a text file, gzipped or not, and is cut to --words. Without one, only cold starts are timed.

import { parseArgs } from "node:util";
import { printHeading, printRow } from "../figures.js";
import { measure, readNovel } from "./measure.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { words: { type: "string", default: "100000" }, rounds: { type: "string", default: "5" } },
});

const SHORT =
  'The council closed the library. This decision angered Ann and Tom. "Write to them, Tom," said Ann. "I will," said ___.';
/** The median round by wall time. */
function report(command, name, input, rounds) {
  const runs = Array.from({ length: rounds }, () => measure([command], { input }));
  const { seconds, cpu, memory, result } = runs.sort((a, b) => a.seconds - b.seconds)[rounds >> 1];
  const [[kind, { length }]] = Object.entries(result);
  const found = `${length} ${kind}`;
  printRow([`\`${command}\``, name, found, seconds.toFixed(2), cpu.toFixed(2), Math.round(memory)]);
}

const words = Number(options.words);
const novel = positionals.length > 0 ? readNovel(positionals[0], words) : undefined;
printHeading(["Command", "Text", "Found"], ["Seconds", "CPU seconds", "Peak MB"]);
for (const command of ["fill", "resolve", "speakers", "parse", "annotate"]) {
  report(command, "4 sentences", SHORT, Number(options.rounds));
}
for (const command of novel ? ["speakers", "resolve"] : []) {
  report(command, `${words.toLocaleString("en")} words`, novel, 1);
}
