// How far a call's progress strays from the share of its time that has gone.
// node tooling/bench/progress.js NOVEL [TIER] [CALL…]
import { readFileSync } from "node:fs";
import { analyse, characters, entities, resolve } from "../../packages/referent/dist/index.js";
import { useBackend } from "../../packages/referent/dist/node.js";
import { printHeading, printRow } from "../figures.js";

const CALLS = { analyse, entities, characters, resolve };
const [novel, tier = "small", ...calls] = process.argv.slice(2);
const seconds = () => performance.now() / 1000;

useBackend({ threads: 1 });
printHeading(["Call"], ["Seconds", "Furthest ahead, points", "Furthest behind, points"]);
for (const name of calls.length > 0 ? calls : Object.keys(CALLS)) {
  const [start, reports] = [seconds(), []];
  await CALLS[name](readFileSync(novel), { tier, onProgress: (done) => reports.push([seconds(), done]) });
  const total = seconds() - start;
  const gaps = reports.map(([time, done]) => 100 * (done - (time - start) / total));
  printRow([name, total.toFixed(1), Math.max(...gaps).toFixed(0), (-Math.min(...gaps)).toFixed(0)]);
}
