import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { cli, referent, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { workspace } from "./commands/train.fixture.ts";

const CONTROL = /[^\P{Cc}\n\t]|\u202e/u;

/** Runs the command line with these of its outputs closed before it can write. */
async function withClosed(outputs: ("stdout" | "stderr")[], args: string[], cwd: string) {
  const child = spawn(process.execPath, [cli, ...args], { cwd, stdio: ["ignore", "pipe", "pipe"] });
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  for (const output of outputs) child[output].destroy();
  const [status] = await once(child, "close");
  return { status, stderr };
}

test.skipIf(process.platform === "win32")("a write that is cut short is an error", () => {
  const cwd = scratch({ "a.txt": "Ann left. ".repeat(1000) });
  const line = 'ulimit -f 4; exec "$0" "$1" text a.txt > out';
  expect(spawnSync("sh", ["-c", line, process.execPath, cli], { cwd, encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: standard output: .*EFBIG.*\[OUTPUT_FAILED\]/),
  });
});

test("a closed pipe ends a text command quietly, before its next file", async () => {
  const cwd = scratch({ "a.txt": "Ann left." });
  expect(await withClosed(["stdout"], ["text", "a.txt", "missing.txt"], cwd)).toEqual({
    status: 0,
    stderr: "",
  });
});

test("a run whose pipes are closed goes on to its end, and leaves no lock", async () => {
  const { cwd, args, bytes } = workspace();
  expect((await withClosed(["stdout", "stderr"], args("run", "--set", "epochs=1"), cwd)).status).toBe(0);
  expect(JSON.parse(String(bytes("run", "run.json"))).status).toBe("finished");
  expect(readdirSync(join(cwd, "run"), { recursive: true }).join()).toContain("last.safetensors");
  expect(readdirSync(cwd, { recursive: true }).join()).not.toMatch(/lock/);
});

test.skipIf(process.platform === "win32")("escape codes in a file's name reach no output", () => {
  const name = "a\x1b[31m\u202e.csv";
  const cwd = scratch({ [name]: "id,correct\n1,1\n", "b.csv": "id,correct\n1,0\n" });
  const env = { ...process.env, NO_COLOR: "", FORCE_COLOR: "1" };
  const outputs = [
    referent(["compare", name, "b.csv"], { cwd, env }).stdout,
    referent(["check", name], { cwd, env }).stderr,
    referent(["check", "a", `--${name}`], { cwd, env }).stderr,
  ];
  for (const output of outputs) {
    expect(output).toContain("a\ufffd[31m\ufffd");
    expect(output).not.toMatch(CONTROL);
  }
});
