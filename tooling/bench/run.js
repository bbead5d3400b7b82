// Runs the peers and every back end in turn, and prints ratios to the peers.
// pnpm bench [--python PATH] [--rounds 5] [--seconds 5] [--backends a,b] [--workloads a,b] [--node PATH] [--only-avx2]
// The workload `encoders` stands for all four.

import { parseArgs } from "node:util";
import { median, printHeading, printRow } from "../figures.js";
import { limitOf, measureLimits } from "./limit.js";
import { avx2Environment } from "./only-avx2.js";
import { measure, ONNX, PYTORCH, THREADS, variantsOf } from "./systems.js";

const defaults = {
  python: process.env.PYTHON ?? "python3",
  node: process.execPath,
  rounds: "5",
  seconds: "5",
  backends: "native,wasm,tensorflow",
  workloads: "reader-80,reader-450,ranker",
};
const strings = Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: value }]);
const { values } = parseArgs({
  options: { ...Object.fromEntries(strings), "only-avx2": { type: "boolean" } },
});
const onlyAvx2 = values["only-avx2"];
const options = { ...values, onlyAvx2, env: onlyAvx2 ? avx2Environment() : process.env };

const ENCODERS = ["6x384-infer", "6x384-train", "12x768-infer", "12x768-train"].map(
  (name) => `encoder-${name}`,
);
const workloads = options.workloads.split(",").flatMap((name) => (name === "encoders" ? ENCODERS : name));
const backends = options.backends.split(",");
const systems = new Set([PYTORCH, ONNX, ...backends]);
const results = [];
const runsOf = (workload, system) =>
  results.filter((run) => run.workload === workload && run.system === system);
const nameOf = ({ system, variant }) => (variant ? `${system}, ${variant}` : system);

/** The first round tries each of a peer's variants. PyTorch then keeps to its fastest, but ONNX Runtime's are too close. */
function takeTurn(workload, system, round) {
  const variants =
    round === 0 || system === ONNX
      ? variantsOf(system, workload, options)
      : runsOf(workload, system)
          .slice(0, 1)
          .map((run) => run.variant);
  const runs = variants.map((variant) => measure({ workload, system, variant }, options));
  const failed = runs.find((run) => run.failure !== undefined);
  if (failed) {
    console.error(`Leaving out ${system}: ${failed.failure}`);
    if (!backends.includes(system)) console.error(`For ratios, give --python a Python that has ${system}.`);
    systems.delete(system);
    return;
  }
  for (const run of runs)
    console.error(`Round ${round + 1}, ${workload}, ${nameOf(run)}: ${run.speed.toFixed(1)} examples/s`);
  results.push(...runs.sort((a, b) => b.speed - a.speed).slice(0, 1));
}

function printSystem(workload, system, limits) {
  const runs = runsOf(workload, system);
  /** Each run is set against the peer's in the same round, so that a drift in the machine's speed cancels. */
  function over(peer, key) {
    const theirs = runsOf(workload, peer);
    if (!backends.includes(system) || theirs.length < runs.length) return "";
    const ratios = runs.map((run, round) => run[key] / theirs[round][key]);
    const range = `${Math.min(...ratios).toFixed(2)}–${Math.max(...ratios).toFixed(2)}`;
    return key === "speed" ? `${median(ratios).toFixed(2)} (${range})` : median(ratios).toFixed(2);
  }
  const [speed, memory] = ["speed", "memory"].map((key) => median(runs.map((run) => run[key])));
  const share = system === "native" && speed / limitOf(workload, limits);
  printRow([
    workload,
    nameOf(runs[0]),
    speed.toFixed(speed < 100 ? 1 : 0),
    over(PYTORCH, "speed"),
    over(ONNX, "speed"),
    share ? share.toFixed(2) : "",
    memory ? Math.round(memory) : "",
    over(PYTORCH, "memory"),
  ]);
}

const limits = await measureLimits(THREADS, onlyAvx2);
for (let round = 0; round < Number(options.rounds); round++) {
  for (const workload of workloads) for (const system of systems) takeTurn(workload, system, round);
}

printHeading(
  ["Workload", "System"],
  ["Examples/s", "Over PyTorch", "Over ONNX Runtime", "Share of the limit", "Peak MB", "MB over PyTorch"],
);
for (const workload of workloads) {
  for (const system of systems)
    if (runsOf(workload, system).length > 0) printSystem(workload, system, limits);
}
const listed = Object.entries(limits).map(([precision, limit]) => `${limit} in ${precision}`);
console.log(`\nThe limit, in billions of operations a second on ${THREADS} cores: ${listed.join(", ")}.`);
