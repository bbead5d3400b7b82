import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { cli } from "../programs.js";

/** Makes the child report its own use of the machine as it ends, on a descriptor of its own. */
const REPORTER = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/**
 * Runs a built command line, and gives its result with the seconds, CPU seconds and peak MB that it took.
 * `oneCore` holds it to one core, with all of Node's own threads, and needs Linux's taskset.
 */
export function measure(args, { program = cli, oneCore = false, ...options } = {}) {
  const node = [process.execPath, "--import", REPORTER, program, ...args, "--json"];
  const [command, ...words] = oneCore ? ["taskset", "--cpu-list", "0", ...node] : node;
  const started = performance.now();
  const { status, output } = spawnSync(command, words, {
    ...options,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    maxBuffer: 1 << 30,
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`referent ${args.join(" ")} exited with ${status}\n${output?.[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  return { result: JSON.parse(output[1]), seconds, cpu, memory: maxRSS / 1024 };
}

export function readText(file) {
  const bytes = readFileSync(file);
  return String(file.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}

/** The first words of a text file, gzipped or not. */
export function readNovel(file, words) {
  const pieces = readText(file).match(/\S+\s*/g) ?? [];
  if (pieces.length < words) throw new Error(`${file} has only ${pieces.length} words`);
  return pieces.slice(0, words).join("");
}

/** Runs each system in turn for some rounds, so that a drift in the machine's speed falls on all alike. */
export function interleaved(systems, rounds) {
  const runs = Object.fromEntries(Object.keys(systems).map((name) => [name, []]));
  for (let round = 1; round <= rounds; round++) {
    for (const [name, run] of Object.entries(systems)) {
      const { seconds, cpu, memory } = run();
      runs[name].push({ seconds, cpu, memory });
      console.error(`Round ${round}, ${name}: ${seconds.toFixed(1)} s`);
    }
  }
  return runs;
}
