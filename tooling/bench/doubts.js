// Plays somebody who checks a novel's lines, with a corpus's answers, and counts how many they must check.
// referent prepare documents PDNC/dev/TheSignOfTheFour --from pdnc --out novel.jsonl
// node tooling/bench/doubts.js novel.jsonl [--round 10]

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { acceptedNames, bareName } from "../../packages/models/dist/speakers/gold.js";
import { doubtfulLines, read } from "../../packages/referent/dist/index.js";
import { printHeading, printRow } from "../figures.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { round: { type: "string", default: "10" } },
});
const AIMS = [0.95, 0.98];

const lowestFirst = ({ quotes }) => quotes.toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0));
const ORDERS = [
  { name: "Lowest score first, with no steering", order: lowestFirst },
  {
    name: "As suggested, steered",
    // The list leaves out the lines that seem sure, so those follow it.
    order: (answers) => [...doubtfulLines(answers.script, answers.quotes), ...lowestFirst(answers)],
    steers: true,
  },
  { name: "Lowest score first, steered", order: lowestFirst, steers: true },
];

/**
 * The corpus's quotations, each with our quotes over its parts. One of our quotes has one speaker, so it goes to the
 * quotation that fills most of it. Those that are left with none cannot be corrected, and are left out.
 */
function goldLines({ quotations }, quotes) {
  const golds = quotations.map(({ speaker }) => ({ speaker, quotes: [] }));
  const parts = quotations.flatMap(({ parts }, gold) => parts.map((part) => ({ ...part, gold })));
  for (const [i, { start, end }] of quotes.entries()) {
    const [longest] = parts
      .filter((part) => start <= (part.start + part.end) / 2 && (part.start + part.end) / 2 < end)
      .sort((a, b) => b.end - b.start - (a.end - a.start));
    golds[longest?.gold]?.quotes.push(i);
  }
  return golds.filter(({ speaker, quotes }) => speaker !== null && quotes.length > 0);
}

async function measure(example) {
  const { answers: first, correct } = await read(example.text, { anaphors: false, script: true });
  const accepted = acceptedNames(example);
  const golds = goldLines(example, first.quotes);
  const goldAt = new Map(golds.flatMap((gold) => gold.quotes.map((i) => [first.quotes[i].start, gold])));
  const fits = (name, { speaker }) => Boolean(name) && accepted[speaker].has(bareName(name));
  const isRight = (answers, gold) => fits(answers.quotes[gold.quotes[0]]?.speaker, gold);

  async function play({ order, steers }) {
    const [cast, fixed, checked, reached] = [[], [], new Set(), []];
    let [answers, changed] = [first, 0];
    while (reached.length < AIMS.length) {
      const next = new Set(order(answers).map(({ start }) => goldAt.get(start)));
      const round = [...next].filter((gold) => gold && !checked.has(gold)).slice(0, Number(options.round));
      if (round.length === 0) break;
      for (const gold of round) {
        checked.add(gold);
        changed += Number(!isRight(answers, gold));
        const known = [...answers.characters, ...cast].find(({ name }) => fits(name, gold));
        const { name } = known ?? example.characters[gold.speaker];
        if (!known) cast.push({ name });
        for (const i of gold.quotes) fixed.push({ start: first.quotes[i].start, speaker: name });
      }
      if (steers) answers = await correct({ cast, fixed });
      const right = golds.filter((gold) => isRight(answers, gold) || (!steers && checked.has(gold))).length;
      while (right / golds.length >= AIMS[reached.length]) reached.push([checked.size, changed]);
    }
    return AIMS.flatMap((_, i) => reached[i] ?? ["never", ""]);
  }

  const share = (100 * golds.filter((gold) => isRight(first, gold)).length) / golds.length;
  console.log(
    `\n${example.id}: ${golds.length} quotations, of which ${share.toFixed(1)}% are right at first.\n`,
  );
  printHeading(
    ["Order"],
    AIMS.flatMap((aim) => [`Checked, to ${100 * aim}%`, "Changed"]),
  );
  for (const one of ORDERS) printRow([one.name, ...(await play(one))]);
}

for (const line of readFileSync(positionals[0], "utf8").trim().split("\n")) await measure(JSON.parse(line));
