import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { referent, root, scratch } from "@referent/testing";
import { beforeAll, expect, test } from "vitest";

const cwd = scratch();
const TINY = "lambada/default --set dim=4 --set batchSize=8 --set epochs=100 --threads 1";

function writeRecipe(second = "--set steps=3"): void {
  const steps = [
    "mined: mine lambada $lambadaNovels/*1.txt --limit 120",
    "valid: mine lambada $lambadaNovels/*2.txt --limit 30",
    "both: join $mined $valid",
    `first: train ${TINY} --set steps=3 --train $mined --valid $valid`,
    `second: train ${TINY} ${second} --init $first --train $both --valid $valid`,
    "model: export $second --quantise",
    "score: evaluate $model $valid",
  ];
  writeFileSync(join(cwd, "tiny.yaml"), `steps:\n  ${steps.join("\n  ")}\n`);
}

/** The folder's name would be a command to a shell. Ctrl-C is pressed once `interruptAt` has been printed. */
async function pretrain(flags: string[], interruptAt?: RegExp) {
  const args = [join(root, "tooling/pretrain.js"), "tiny.yaml", "my $(data);", "--out", "my runs", ...flags];
  const child = spawn(process.execPath, args, { env: { ...process.env, INIT_CWD: cwd }, detached: true });
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    if (!interruptAt?.test(stderr) && interruptAt?.test(stderr + chunk)) process.kill(-child.pid, "SIGINT");
    stderr += chunk;
  });
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  const result = flags.includes("--json") ? JSON.parse(stdout) : {};
  const redone = result.steps?.filter(({ state }) => state !== "cached").map(({ name }) => name);
  return { ...result, status, stdout, stderr, redone };
}

beforeAll(() => {
  referent(["sample", "--out", join(cwd, "my $(data);")]);
  writeRecipe();
});

test("a recipe ends in a model and its score, which come back from the cache", async () => {
  const { status, stderr, redone, model, scores } = await pretrain(["--json"]);
  expect([status, redone.length, scores.score?.examples], stderr).toEqual([0, 7, 30]);
  const weights = readFileSync(join(model, "model.safetensors"));
  rmSync(join(cwd, "my runs/steps"), { recursive: true });
  const accuracy = (100 * scores.score.accuracy).toFixed(2);
  expect((await pretrain([])).stdout).toBe(
    `\nTasks: 7 cached.\nModel: ${model}\nscore: accuracy ${accuracy}% on 30 examples\n`,
  );
  expect(readFileSync(join(model, "model.safetensors")).equals(weights)).toBe(true);
});

test("a changed step is redone with those after it, and resumes after Ctrl-C", async () => {
  writeRecipe("--set steps=300");
  expect((await pretrain(["--json", "--dry-run"])).redone).toEqual(["second", "model", "score"]);
  expect((await pretrain([], /second: Epoch/)).status).toBe(130);
  const { status, stderr, redone } = await pretrain(["--json"]);
  expect([status, redone], stderr).toEqual([0, ["second", "model", "score"]]);
  expect(stderr).toMatch(/resuming at step \d+/);
});

test("a failed step shows its command's error, and gives no model", async () => {
  writeRecipe("--set dimm=3");
  const { status, stderr, model, scores } = await pretrain(["--json"]);
  expect([status, model, scores]).toEqual([1, undefined, {}]);
  expect(stderr).toMatch(/second: failed: .*dimm/);
});
