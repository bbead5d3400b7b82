// Times each kind of correction to a novel that has been read.
// node tooling/bench/corrections.js NOVEL [--words 100000] [--rounds 5]

import { parseArgs } from "node:util";
import { read } from "../../packages/referent/dist/index.js";
import { median, printHeading, printRow } from "../figures.js";
import { readNovel } from "./measure.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { words: { type: "string", default: "100000" }, rounds: { type: "string", default: "5" } },
});

async function timed(work) {
  const started = performance.now();
  return { result: await work(), seconds: (performance.now() - started) / 1000 };
}

const novel = readNovel(positionals[0], Number(options.words));
const first = await timed(() => read(novel, { anaphors: false }));
const { answers, correct } = first.result;
const { quotes, characters, entities } = answers;
const spoken = quotes.filter(({ speech }) => speech);
const pronouns = entities[characters[0].entities[0]].mentions.filter(({ text }) => /^s?he$/.test(text));
const splittable = characters.filter(({ aliases }) => aliases.length > 0);

/** Each round corrects something else, so that none is answered from memory. */
const CORRECTIONS = {
  "Settle a quote": (i) => ({ fixed: [{ start: spoken[100 * i].start, speaker: characters[1].name }] }),
  "Settle a mention": (i) => ({ fixed: [{ start: pronouns[20 * i].start, character: characters[1].name }] }),
  "Join two characters": (i) => ({ cast: [{ name: characters[i].name, aliases: [characters[i + 1].name] }] }),
  "Split a character": (i) => ({ cast: [{ name: splittable[i].name }, { name: splittable[i].aliases[0] }] }),
};

printHeading(["Correction"], ["Seconds", "Slowest", "Share of the first reading"]);
for (const [kind, correctionOf] of Object.entries(CORRECTIONS)) {
  const times = [];
  for (let i = 0; i < Number(options.rounds); i++)
    times.push((await timed(() => correct(correctionOf(i)))).seconds);
  const share = `${Math.round((100 * median(times)) / first.seconds)}%`;
  printRow([kind, median(times).toFixed(2), Math.max(...times).toFixed(2), share]);
}
