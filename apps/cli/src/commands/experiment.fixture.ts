import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { cli } from "@referent/testing";
import { expect, onTestFinished } from "vitest";

export const SPLITS = "preset: tiny.yaml\nsplits: { train: train.jsonl, valid: valid.jsonl }\n";

/** A loopback port that was ours a moment ago, and is closed now. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A program that runs beside the test, and no longer. */
export function background(program, args, cwd) {
  const child = spawn(program, args, { cwd });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, output, status: once(child, "close").then(([status]) => status) };
}

export const start = (cwd, ...args) => background(process.execPath, [cli, ...args], cwd);

export const until = (holds) => expect.poll(holds, { timeout: 100_000, interval: 20 }).toBeTruthy();
