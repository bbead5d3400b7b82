// The peers and back ends that run.js sets against each other. Each measurement is a process of its own.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cli, root } from "../programs.js";

/** The peers always use two. */
export const THREADS = 2;
export const [PYTORCH, ONNX] = ["PyTorch", "ONNX Runtime"];

/** Without instructions for it, PyTorch's bfloat16 takes minutes to prove itself the slower. */
const HAS_BFLOAT16 = !existsSync("/proc/cpuinfo") || /bf16/.test(readFileSync("/proc/cpuinfo", "utf8"));

const isEncoder = (workload) => workload.startsWith("encoder-");

/** The ways in which a system can run a workload. There are none if it cannot. */
export function variantsOf(system, workload, { onlyAvx2 }) {
  if (system === ONNX) return workload.endsWith("-infer") ? ["QAttention", "MultiHeadAttention"] : [];
  if (system !== PYTORCH || !isEncoder(workload)) return [""];
  return HAS_BFLOAT16 && !onlyAvx2 ? ["float32", "bfloat16"] : ["float32"];
}

function commandOf({ system, workload, variant }, { python, node, seconds }) {
  const peer = (script, ...args) => [python, join(root, "tooling/peer", script), workload, ...args];
  const chosen = ["--variant", variant, "--seconds", seconds];
  if (system === ONNX) return peer("bench_onnx.py", ...chosen);
  if (system === PYTORCH) return isEncoder(workload) ? peer("bench_encoder.py", ...chosen) : peer("bench.py");
  return [
    node,
    cli,
    "bench",
    workload,
    "--backend",
    system,
    "--threads",
    THREADS,
    "--seconds",
    seconds,
    "--json",
  ];
}

/** Examples a second and peak megabytes, or the reason for a failure. */
export function measure(run, options) {
  const [program, ...args] = commandOf(run, options);
  const { status, stdout, stderr, error } = spawnSync(program, args.map(String), {
    encoding: "utf8",
    env: options.env,
  });
  if (status !== 0) return { failure: (error?.message ?? stderr).trim() };
  const { examplesPerSecond, peakMegabytes } = JSON.parse(stdout);
  return { ...run, speed: examplesPerSecond[run.workload], memory: peakMegabytes };
}
