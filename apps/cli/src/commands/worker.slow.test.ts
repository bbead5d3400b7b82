import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { background, freePort, SPLITS, start, until } from "./experiment.fixture.ts";
import { workspace } from "./train.fixture.ts";

const SERVER = ["redis-server", "valkey-server"].find((name) => spawnSync(name, ["--version"]).status === 0);

const files = {
  "grid.yaml": `${SPLITS}set: { epochs: 60 }\nseeds: [1, 2]\nvariants:\n  wide:\n  narrow: { set: { dim: 4 } }\n`,
  "space.yaml": `${SPLITS}trials: 3\nspace:\n  dim: { type: integer, low: 2, high: 9 }\n`,
};

async function startQueue(cwd) {
  if (!SERVER) throw new Error("These tests need redis-server or valkey-server on the PATH.");
  const port = await freePort();
  const flags = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--requirepass", "sesame"];
  const server = background(SERVER, flags, cwd);
  await until(() => server.output.stdout.includes("Ready to accept"));
  return { server, queue: `redis://:sesame@127.0.0.1:${port}` };
}

/** Whether the process `pid` has a child that is past its first checkpoint. */
function isTraining(runs, pid) {
  const { stdout } = spawnSync("pgrep", ["-P", String(pid)], { encoding: "utf8" });
  return (existsSync(runs) ? readdirSync(runs) : []).some((run) => {
    const names = readdirSync(join(runs, run));
    const holders = names.map((name) => /^\.lock-(\d+)/.exec(name)?.[1]);
    return names.includes("last.safetensors") && stdout.split("\n").some((child) => holders.includes(child));
  });
}

test("with one of two workers killed in the middle of a job, every job ends with exactly one result", async () => {
  const { cwd, run, bytes } = workspace(files);
  const { queue } = await startQueue(cwd);
  const [doomed, survivor] = [1, 2].map(() =>
    start(cwd, "worker", "--queue", queue, "--threads", "1", "--json"),
  );
  await until(() => [doomed, survivor].every(({ output }) => output.stderr.includes("Taking jobs")));
  const experiment = start(cwd, "experiment", "grid.yaml", "--queue", queue, "--out", "out", "--json");
  await until(() => isTraining(join(cwd, "out/runs"), doomed.child.pid));
  doomed.child.kill("SIGKILL");

  expect(await experiment.status).toBe(0);
  const { runs } = JSON.parse(experiment.output.stdout);
  const labels = ["narrow, seed 1", "narrow, seed 2", "wide, seed 1", "wide, seed 2"];
  expect(runs.map(({ variant, seed, status }) => `${variant}, seed ${seed}: ${status}`).sort()).toEqual(
    labels.map((label) => `${label}: finished`),
  );
  expect(readdirSync(join(cwd, "out/runs"))).toHaveLength(4);
  const logs = doomed.output.stderr + survivor.output.stderr;
  expect(logs.match(/^.*(?=: finished$)/gm).sort()).toEqual(labels);
  const [, lost] = /(.*): started\n$/.exec(doomed.output.stderr);
  expect(survivor.output.stderr).toContain(`${lost}: resuming at step`);
  expect(logs + experiment.output.stderr).not.toContain("sesame");

  const local = run("experiment", "grid.yaml", "--out", "local", "--threads", "1", "--json").json;
  expect(runs).toEqual(local.runs);
  for (const { folder } of runs)
    expect(bytes("out", folder, "best/model.safetensors")).toEqual(
      bytes("local", folder, "best/model.safetensors"),
    );

  survivor.child.kill("SIGTERM");
  expect(await survivor.status).toBe(0);
});

test("a worker that is stopped puts its job back, and losing the server is an error", async () => {
  const { cwd } = workspace(files);
  const { server, queue } = await startQueue(cwd);
  const experiment = start(
    cwd,
    "experiment",
    "grid.yaml",
    "--only",
    "wide",
    "--seeds",
    "1",
    "--set",
    "epochs=100000",
    "--queue",
    queue,
  );
  await until(() => experiment.output.stderr.includes("No worker"));
  const first = start(cwd, "worker", "--queue", queue, "--threads", "1", "--json");
  await until(() => isTraining(join(cwd, "runs/grid/runs"), first.child.pid));
  first.child.kill("SIGTERM");
  expect(await first.status).toBe(0);
  expect(JSON.parse(first.output.stdout)).toMatchObject({ stopped: 1, finished: 0 });

  const second = start(cwd, "worker", "--queue", queue, "--threads", "1");
  await until(() => second.output.stderr.includes("resuming"));
  server.child.kill("SIGKILL");
  expect(await experiment.status).toBe(1);
  expect(experiment.output.stderr).toContain("QUEUE_UNREACHABLE");
  second.child.kill("SIGTERM");
  expect(await second.status).toBe(0);
});

test("a search that is killed picks up its queued trials, and a wrong password is refused unseen", async () => {
  const { cwd, run } = workspace(files);
  const { queue } = await startQueue(cwd);
  const refused = run("search", "space.yaml", "--queue", queue.replace("sesame", "barley"));
  expect(refused.stderr).toMatch(/WRONGPASS.*QUEUE_REFUSED/);
  expect(refused.stderr).not.toContain("barley");

  const worker = start(cwd, "worker", "--queue", queue, "--threads", "1");
  const killed = start(cwd, "search", "space.yaml", "--queue", queue, "--out", "out");
  await until(() => worker.output.stderr.includes("started"));
  killed.child.kill("SIGKILL");
  const again = start(cwd, "search", "space.yaml", "--queue", queue, "--out", "out", "--json");
  expect(await again.status).toBe(0);
  expect(JSON.parse(again.output.stdout).trials.map(({ status }) => status)).toEqual(
    Array(3).fill("finished"),
  );
  expect(readdirSync(join(cwd, "out/runs"))).toHaveLength(3);
});

test("a library that two workers analyse, one of them killed, gives the same files as a local run", async () => {
  const book = (name) =>
    `${name} shut the gate. This upset Tom.\n\n"Why?" he asked.\n\n"Sheep," said ${name}.\n\n`.repeat(150);
  const names = ["Ann", "Eve", "Ida"];
  const { cwd, run, bytes } = workspace(
    Object.fromEntries(names.map((name) => [`books/${name}.txt`, book(name)])),
  );
  const { queue } = await startQueue(cwd);
  const [doomed, survivor] = [1, 2].map(() => start(cwd, "worker", "--queue", queue, "--threads", "1"));
  await until(() => [doomed, survivor].every(({ output }) => output.stderr.includes("Taking jobs")));
  const library = start(cwd, "analyse", "books", "--out", "queued", "--queue", queue, "--json");
  await until(() => doomed.output.stderr.includes("started"));
  doomed.child.kill("SIGKILL");

  expect(run("analyse", "books", "--out", "local", "--json").json).toMatchObject({ analysed: 3 });
  expect(await library.status).toBe(0);
  expect(survivor.output.stderr.match(/: finished$/gm)).toHaveLength(3);
  expect(readdirSync(join(cwd, "queued"))).toEqual(names.map((name) => `${name}.txt.json`));
  for (const name of names)
    expect(bytes("queued", `${name}.txt.json`).equals(bytes("local", `${name}.txt.json`))).toBe(true);
  expect(run("analyse", "books", "--out", "queued", "--json").json).toMatchObject({
    analysed: 0,
    skipped: 3,
  });
});
