import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { seeded } from "@referent/common";
import { cli } from "@referent/testing";
import { expect, test } from "vitest";
import { writeTinyEncoder } from "../../../../packages/models/src/encoder/tiny.fixture.ts";
import { workspace } from "./train.fixture.ts";

const KILLER = new URL("kill.fixture.js", import.meta.url).href;

/** In turn, on one folder. A resume at the best step writes best/ again, so "best 2" replaces an earlier model. */
const MOMENTS = [
  "before run.json",
  "half checkpoint",
  "after last.safetensors",
  "half best",
  "after model.safetensors",
  "before model.json",
  "half metric",
  "before last.safetensors",
  "half best 2",
  "after model.json",
  "half checkpoint 2",
];

const RANKER =
  "{ task: ranker, wordDim: 8, tagDim: 4, lstmUnits: 8, ffl1Units: 16, ffl2Units: 8, batchSize: 8, learningRate: 0.003 }";

function readerSpace() {
  return { ...workspace(), flags: ["--set", "dropout=0.1", "--set", "learningRate=0.002"] };
}

function rankerSpace() {
  const space = workspace({ "tiny.yaml": RANKER });
  space.run("sample", "--out", "sample");
  space.run("prepare", "gum", "sample/gum/dev", "--out", "gum.jsonl");
  return { ...space, flags: ["--train", "gum.jsonl", "--valid", "gum.jsonl"] };
}

const FINE_TUNING = `
{ task: tagger, wordDim: 4, affixDim: 4, affixBuckets: 50, layers: 1, lstmUnits: 8,
  encoder: { name: ./encoder, frozenLayers: 1, adapterRank: 2, window: 16, overlap: 4 },
  batchTokens: 200, accumulation: 2, warmup: 0.1, weightDecay: 0.01, learningRates: { encoder: 0.003 } }`;

function fineTuningSpace() {
  const space = workspace({ "tiny.yaml": FINE_TUNING });
  writeTinyEncoder(join(space.cwd, "encoder"));
  const sentences = String(space.bytes("train.jsonl"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ id, tokens }) => ({
      formatVersion: 1,
      kind: "sentence",
      id,
      tokens,
      pos: tokens.map((token) => `T${token.length}`),
    }));
  writeFileSync(join(space.cwd, "tags.jsonl"), sentences.map((one) => `${JSON.stringify(one)}\n`).join(""));
  return { ...space, flags: ["--train", "tags.jsonl", "--valid", "tags.jsonl"] };
}

/** All that a run leaves, less its timings. */
function outcome({ cwd, bytes }, out) {
  const { best, steps, status } = JSON.parse(bytes(out, "run.json"));
  const checkpoint = bytes(out, "last.safetensors");
  return {
    record: { best, steps, status },
    files: readdirSync(join(cwd, out), { recursive: true }).sort(),
    best: readdirSync(join(cwd, out, "best")).map((name) => bytes(out, "best", name).toString("base64")),
    last: checkpoint.subarray(8 + checkpoint.readUInt32LE()).toString("base64"),
    metrics: String(bytes(out, "metrics.jsonl")).replace(/"seconds":[^,]+,/g, ""),
  };
}

/** Runs the command line, which sends itself `signal` at `moment`. */
function killAt(cwd, args, moment, signal = "SIGKILL") {
  const env = { ...process.env, KILL_AT: moment, KILL_WITH: signal };
  return spawnSync(process.execPath, ["--import", KILLER, cli, ...args], { cwd, env, encoding: "utf8" });
}

/** Kills the run some milliseconds after it prints `cue`. Returns whether it was still going. */
async function killAfter(cwd, args, cue, milliseconds) {
  const child = spawn(process.execPath, [cli, ...args], { cwd, stdio: ["ignore", "ignore", "pipe"] });
  let said = "";
  child.stderr.on("data", (text) => {
    said += text;
    if (cue.test(said)) setTimeout(milliseconds).then(() => child.kill("SIGKILL"));
  });
  const [status, signal] = await once(child, "close");
  expect(signal ?? status, said).toBeOneOf(["SIGKILL", 0]);
  return signal !== null;
}

test.each([
  ["reader", "native", 2, MOMENTS.length, 8, readerSpace],
  ["ranker", "native", 3, 4, 8, rankerSpace],
  ["fine-tuned tagger", "native", 2, 4, 4, fineTuningSpace],
  ["reader", "wasm", 2, 2, 3, readerSpace],
])(
  "a %s on %s with %d threads survives %d kills in its writes and %d at seeded moments",
  async (task, backend, threads, aimed, loose, open) => {
    const space = open();
    const settings = ["epochs=5", "validationsPerEpoch=3", "decay=0.5"].flatMap((one) => ["--set", one]);
    const flags = [
      ...space.flags,
      ...settings,
      "--backend",
      backend,
      "--threads",
      String(threads),
      "--resume",
    ];
    const finish = (out) => {
      expect(space.train(out, ...flags)).toMatchObject({ status: 0 });
      return outcome(space, out);
    };
    const whole = finish("whole");

    for (const moment of MOMENTS.slice(0, aimed)) {
      const { signal, stderr } = killAt(space.cwd, space.args("run-0", ...flags), moment);
      expect(signal, `${moment}: ${stderr}`).toBe("SIGKILL");
    }
    const random = seeded(task, backend);
    let run = 0;
    for (let kills = 0; kills < loose; ) {
      const cue = random.below(2) ? /parameters/ : /Epoch/;
      const killed = await killAfter(space.cwd, space.args(`run-${run}`, ...flags), cue, random.below(60));
      if (killed) kills++;
      else expect(outcome(space, `run-${run++}`)).toEqual(whole);
    }
    expect(finish(`run-${run}`)).toEqual(whole);
  },
);

test("a second process is refused while the first lives, and takes over once that is killed", async () => {
  const { cwd, args, train } = workspace();
  const first = spawn(process.execPath, [cli, ...args("run", "--set", "epochs=100000")], { cwd });
  const ended = once(first, "exit");
  await new Promise((resolve) => first.stderr.on("data", (text) => /Epoch/.test(text) && resolve(text)));
  first.kill("SIGSTOP");
  const refused = train("run", "--resume");
  first.kill("SIGKILL");
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`process ${first.pid} .*RUN_LOCKED`),
  });
  await ended;
  expect(train("run", "--resume").json.status).toBe("finished");
});

test.runIf(process.platform === "linux")(
  "a fault in a native thread ends a run clearly, and it resumes to the same bytes",
  () => {
    const space = workspace();
    const flags = ["--backend", "native", "--threads", "2", "--resume"];
    space.train("whole", ...flags);
    const ended = killAt(space.cwd, space.args("run", ...flags), "after last.safetensors 2", "fault");
    expect(ended).toMatchObject({ signal: "SIGSEGV", stderr: expect.stringContaining("[THREAD_CRASHED]") });
    expect(space.train("run", ...flags).stderr).toMatch(/resuming at step/);
    expect(outcome(space, "run")).toEqual(outcome(space, "whole"));
  },
);

test("a real limit on the size of files ends a run clearly, with its checkpoint intact", () => {
  const space = workspace();
  // A falling rate would depend on the length of the run.
  const epochs = (count) => ["--set", `epochs=${count}`, "--set", "decay=0"];
  space.train("whole", ...epochs(2));
  space.train("run", ...epochs(1));
  const saved = space.bytes("run/last.safetensors");
  // In blocks of 512 bytes: room for the model, which is a third of the checkpoint, but not for that.
  const limit = `ulimit -f ${Math.floor(saved.length / 1024)} && exec "$@"`;
  const resume = [...epochs(2), "--resume"];
  const words = ["-c", limit, "sh", process.execPath, cli, ...space.args("run", ...resume)];
  const { status, stderr } = spawnSync("sh", words, { cwd: space.cwd, encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/error: run\/last\.safetensors: .*DISK_FULL/)]);
  expect(space.bytes("run/last.safetensors").equals(saved)).toBe(true);
  space.train("run", ...resume);
  expect(outcome(space, "run")).toEqual(outcome(space, "whole"));
});

test("a run that is interrupted, and then killed, resumes to the same bytes", () => {
  const { cwd, args, train, bytes } = workspace();
  // So that the signals come in mid-epoch.
  const flags = ["--set", "validationsPerEpoch=3", "--resume"];
  const whole = train("whole", ...flags).json;
  for (const signal of ["SIGINT", "SIGKILL"]) {
    const ended = killAt(cwd, args("broken", ...flags), "after last.safetensors 2", signal);
    expect(ended.signal ?? ended.status, ended.stderr).toBe(signal === "SIGINT" ? 130 : signal);
    expect(JSON.parse(bytes("broken/run.json")).status).toBe(signal === "SIGINT" ? "stopped" : "running");
  }
  const resumed = train("broken", ...flags);
  expect(resumed.stderr).toMatch(/resuming at step/);
  expect(resumed.json.best).toEqual(whole.best);
  expect(bytes("broken/best/model.safetensors")).toEqual(bytes("whole/best/model.safetensors"));
  const losses = (run) => String(bytes(run, "metrics.jsonl")).match(/"loss":[^,]+/g);
  expect(losses("broken")).toEqual(losses("whole"));
});
