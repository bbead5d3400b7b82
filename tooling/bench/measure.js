import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { cli } from "../programs.js";

/** Makes the child report its own use of the machine as it ends, on a descriptor of its own. */
const REPORTER = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs the built command line, and gives its result with the seconds, CPU seconds and peak MB that it took. */
export function measure(args, options) {
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", REPORTER, cli, ...args, "--json"], {
    ...options,
    encoding: "utf8",
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    maxBuffer: 1 << 30,
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`referent ${args.join(" ")} exited with ${status}\n${output[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  return { result: JSON.parse(output[1]), seconds, cpu, memory: maxRSS / 1024 };
}

/** The first words of a text file, gzipped or not. */
export function readNovel(file, words) {
  const bytes = readFileSync(file);
  const pieces = String(file.endsWith(".gz") ? gunzipSync(bytes) : bytes).match(/\S+\s*/g) ?? [];
  if (pieces.length < words) throw new Error(`${file} has only ${pieces.length} words`);
  return pieces.slice(0, words).join("");
}
