// Times `analyse` on a novel, against itself on one core and against another built checkout.
// node tooling/bench/novel.js NOVEL [--words 100000] [--rounds 5] [--tier base] [--one-core] [--against CHECKOUT] [--only-avx2]

import { join } from "node:path";
import { parseArgs } from "node:util";
import { printTimes } from "../figures.js";
import { interleaved, measure, readNovel } from "./measure.js";
import { avx2Environment } from "./only-avx2.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    words: { type: "string", default: "100000" },
    rounds: { type: "string", default: "5" },
    tier: { type: "string", default: "small" },
    "one-core": { type: "boolean" },
    against: { type: "string" },
    "only-avx2": { type: "boolean" },
  },
});

const input = readNovel(positionals[0], Number(options.words));
const env = options["only-avx2"] ? avx2Environment() : process.env;
const analyse = (more) => () => measure(["analyse", "--tier", options.tier], { input, env, ...more });
const systems = {
  "all cores": analyse(),
  ...(options["one-core"] && { "one core": analyse({ oneCore: true }) }),
  ...(options.against && { other: analyse({ program: join(options.against, "apps/cli/bin/referent.js") }) }),
};
printTimes(interleaved(systems, Number(options.rounds)));
