// Times `entities` on a novel against the paper's speaker rule, and on a tenth of it.
// node tooling/bench/entities.js NOVEL [--words 100000] [--rounds 5] [--tier base]

import { parseArgs } from "node:util";
import { printHeading, printRow } from "../figures.js";
import { measure, readNovel } from "./measure.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    words: { type: "string", default: "100000" },
    rounds: { type: "string", default: "5" },
    tier: { type: "string", default: "small" },
  },
});

const [whole, tenth] = [1, 10].map((part) => readNovel(positionals[0], Number(options.words) / part));
const entities = ["entities", "--tier", options.tier, "--threads", "1"];

// Processor time on one thread, which other work on the machine disturbs least.
const rounds = Array.from({ length: Number(options.rounds) }, () => ({
  rule: measure(["speakers", "--rule", "paper"], { input: whole }),
  whole: measure(entities, { input: whole }),
  tenth: measure(entities, { input: tenth }),
}));
const median = (of) => rounds.map(of).sort((a, b) => a - b)[rounds.length >> 1];

printHeading(["Tier"], ["CPU seconds", "Over the rule's", "Over a tenth's", "Peak MB"]);
printRow([
  options.tier,
  median(({ whole }) => whole.cpu).toFixed(1),
  median(({ whole, rule }) => whole.cpu / rule.cpu).toFixed(1),
  median(({ whole, tenth }) => whole.cpu / tenth.cpu).toFixed(1),
  Math.round(median(({ whole }) => whole.memory)),
]);
