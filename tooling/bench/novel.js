// Times the calls on whole books against the paper's speaker rule, and on a tenth of the text.
// node tooling/bench/novel.js NOVEL [--words 100000] [--rounds 5] [--tier base] [--calls entities,speakers]

import { parseArgs } from "node:util";
import { median, printHeading, printRow } from "../figures.js";
import { measure, readNovel } from "./measure.js";

const CALLS = {
  entities: ["entities"],
  speakers: ["speakers"],
  both: ["analyse", "--no-anaphors"],
  analyse: ["analyse"],
};

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    words: { type: "string", default: "100000" },
    rounds: { type: "string", default: "5" },
    tier: { type: "string", default: "small" },
    calls: { type: "string", default: Object.keys(CALLS).join() },
  },
});

const [whole, tenth] = [1, 10].map((part) => readNovel(positionals[0], Number(options.words) / part));
const calls = options.calls.split(",");
// Processor time on one thread, which other work on the machine disturbs least.
const run = (args, input) => measure([...args, "--threads", "1"], { input });

const rounds = Array.from({ length: Number(options.rounds) }, () => ({
  rule: run(["speakers", "--rule", "paper"], whole),
  runs: calls.map((call) =>
    [whole, tenth].map((input) => run([...CALLS[call], "--tier", options.tier], input)),
  ),
}));

printHeading(["Call"], ["CPU seconds", "Over the rule's", "Over a tenth's", "Peak MB"]);
for (const [i, call] of calls.entries()) {
  const figure = (of) => median(rounds.map(({ rule, runs }) => of(...runs[i], rule)));
  printRow([
    call,
    figure(({ cpu }) => cpu).toFixed(1),
    figure(({ cpu }, _, rule) => cpu / rule.cpu).toFixed(1),
    figure(({ cpu }, part) => cpu / part.cpu).toFixed(1),
    Math.round(figure(({ memory }) => memory)),
  ]);
}
