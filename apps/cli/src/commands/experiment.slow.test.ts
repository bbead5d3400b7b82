import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freePort, SPLITS } from "./experiment.fixture.ts";
import { workspace } from "./train.fixture.ts";

const files = {
  "grid.yaml": `${SPLITS}variants:\n  plain:\n  hasty: { set: { learningRate: 1e38 } }\n`,
  "space.yaml": `${SPLITS}space:\n  dim: { type: integer, low: 2, high: 9 }\n`,
};

test("jobs run in local processes, and a failed one makes the exit code 1", () => {
  const { run } = workspace(files);
  const { status, stdout } = run("experiment", "grid.yaml", "--jobs", "2");
  expect(status).toBe(1);
  expect(stdout).toMatch(/plain +\d+\.\d\d%\nFailed: hasty, seed 1: .*TRAINING_DIVERGED/);
  const { jobs } = run("experiment", "grid.yaml", "--dry-run", "--json").json;
  expect(jobs).toMatchObject([
    { variant: "plain", done: true },
    { variant: "hasty", done: false },
  ]);
});

test.each([
  ["experiment", "grid.yaml"],
  ["search", "space.yaml"],
  ["worker", "--json"],
])("%s says that a queue is unreachable, without its password", async (...words) => {
  const { run, cwd } = workspace(files);
  const host = `127.0.0.1:${await freePort()}`;
  const { status, stdout, stderr } = run(...words, "--queue", `redis://ann:sesame@${host}`);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(`redis://${host} (ECONNREFUSED) [QUEUE_UNREACHABLE]`);
  expect(stderr).not.toContain("sesame");
  expect(existsSync(join(cwd, "runs"))).toBe(false);
});
