import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root, scratch } from "@referent/testing";
import { expect, test } from "vitest";

const ADDON = join(root, `packages/backend-cpu/build/${process.platform}-${process.arch}.node`);
const OPEN = `require(${JSON.stringify(ADDON)}).open(2, 0)`;

/** `(memory 0) (func (export "f") (drop (i32.load (i32.const 0))))`, which V8 stops by catching a SIGSEGV. */
const OUT_OF_BOUNDS = "0061736d01000000010401600000030201000503010000070501016600000a0a01080041002802001a0b";
const TRAP = `try {
  new WebAssembly.Instance(new WebAssembly.Module(Buffer.from("${OUT_OF_BOUNDS}", "hex"))).exports.f();
} catch (error) { console.log(error.message) }`;

const run = (code: string) => spawnSync(process.execPath, ["-e", code], { cwd: scratch(), encoding: "utf8" });

test.each([
  ["while the addon is loaded", `${OPEN}; ${TRAP}`],
  [
    "once a worker has unloaded it",
    `new worker_threads.Worker(${JSON.stringify(OPEN)}, { eval: true }).on("exit", () => { ${TRAP} })`,
  ],
])("WebAssembly still traps %s", (_, code) => {
  expect(run(code)).toMatchObject({ status: 0, stdout: "memory access out of bounds\n", stderr: "" });
});

test.each(["SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE"])(
  "the host's own %s is not blamed on a kernel",
  (signal) => {
    const code = `const machine = ${OPEN}; process.kill(process.pid, "${signal}"); setTimeout(() => machine, 60_000)`;
    expect(run(code)).toMatchObject({ signal, stderr: "" });
  },
);
