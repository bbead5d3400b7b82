// How fast this machine could run a workload if it did nothing but the multiply-adds of its products.

import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { C_FLAGS } from "../../packages/backend-cpu/scripts/sources.js";
import { root } from "../programs.js";

const BITS = { float32: 32, bfloat16: 16, int8: 8 };

/** Billions of operations a second, with limit.c on `threads` cores at once, in each precision that compiles here. */
export async function measureLimits(threads, onlyAvx2) {
  const folder = mkdtempSync(join(tmpdir(), "referent-limit-"));
  const limits = {};
  for (const [precision, bits] of Object.entries(BITS)) {
    const program = join(folder, precision);
    const args = [
      ...C_FLAGS,
      onlyAvx2 ? "-march=haswell" : "-march=native",
      `-DBITS=${bits}`,
      join(root, "tooling/bench/limit.c"),
      "-o",
      program,
    ];
    if (spawnSync("cc", args, { cwd: join(root, "packages/backend-cpu/c") }).status !== 0) continue;
    const runs = await Promise.all(Array.from({ length: threads }, () => promisify(execFile)(program)));
    limits[precision] = runs.reduce((sum, { stdout }) => sum + Number(stdout), 0);
  }
  rmSync(folder, { recursive: true });
  return limits;
}

/** The operations of one example's products, by precision. A backward pass has twice those of the forward one. */
function operationsOf(workload) {
  const [, length] = /^reader-(\d+)$/.exec(workload) ?? [];
  // A token's 150 inputs and 128 units each feed 768 gates.
  if (length) return [["float32", 3 * length * 2 * (150 + 128) * 768]];
  const [, depth, width, mode] = /^encoder-(\d+)x(\d+)-(infer|train)$/.exec(workload) ?? [];
  if (!mode) return undefined;
  const tokens = 256;
  const [weights, attention] = [24 * width * width, 4 * tokens * width].map((each) => depth * tokens * each);
  if (mode === "train") return [["bfloat16", 3 * (weights + attention)]];
  return [
    ["int8", weights],
    ["bfloat16", attention],
  ];
}

/** Examples a second at the limit, if the workload's operations are known. */
export function limitOf(workload, limits) {
  const seconds = operationsOf(workload)?.map(
    ([precision, count]) => count / 1e9 / (limits[precision] ?? limits.float32),
  );
  return seconds && 1 / seconds.reduce((a, b) => a + b);
}
