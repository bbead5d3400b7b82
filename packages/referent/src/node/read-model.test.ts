import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ReferentError } from "@referent/common";
import { referenceBackend } from "@referent/engine";
import { buildModel, parseConfig, preset } from "@referent/models";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { readModel } from "./read-model.ts";

const FILES = ["model.json", "vocabulary.json", "model.safetensors"];

/** A model folder whose maker left out the checksums, which stop accidents but not malice. */
function hostile(change = (manifest) => manifest) {
  const folder = join(scratch(), "model");
  cpSync(new URL("fixtures/exported-1", import.meta.url), folder, { recursive: true });
  const { checksums, ...manifest } = JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));
  writeFileSync(join(folder, "model.json"), JSON.stringify(change(manifest)));
  return folder;
}

const refusal = (code, file) => ({ code, fault: { file } });

test.each(FILES)("%s may not be a link out of the folder, a pipe, or enormous", async (name) => {
  const folder = hostile();
  const file = join(folder, name);
  renameSync(file, `${folder}-beside`);
  symlinkSync(`${folder}-beside`, file);
  await expect(readModel(folder)).rejects.toMatchObject(refusal("MODEL_UNSAFE", file));
  rmSync(file);
  execFileSync("mkfifo", [file]);
  await expect(readModel(folder)).rejects.toMatchObject(refusal("MODEL_UNSAFE", file));
  renameSync(`${folder}-beside`, file);
  truncateSync(file, 3 * 2 ** 30);
  await expect(readModel(folder)).rejects.toMatchObject(refusal("FILE_TOO_LARGE", file));
});

test("the user may name a link to a folder, but a run's best may not be one", async () => {
  const [folder, run] = [hostile(), scratch()];
  symlinkSync(folder, join(run, "best"));
  expect((await readModel(join(run, "best"))).config.task).toBe("reader");
  await expect(readModel(run)).rejects.toMatchObject({ code: "MODEL_UNSAFE" });
});

test.each([
  ["another file", (manifest) => ({ ...manifest, weights: "../other.safetensors" })],
  ["another file's checksum", (manifest) => ({ ...manifest, checksums: { "../other": "0" } })],
  ["code", (manifest) => ({ ...manifest, config: { ...manifest.config, task: "./network.js" } })],
  [
    "a config to extend",
    (manifest) => ({ ...manifest, config: { ...manifest.config, preset: "../other.yaml" } }),
  ],
])("a manifest cannot name %s", async (_, change) => {
  const folder = hostile(change);
  await expect(readModel(folder)).rejects.toMatchObject(refusal("MODEL_DAMAGED", join(folder, "model.json")));
});

test("tensors that share their bytes are refused before they are copied", async () => {
  const folder = hostile();
  const size = 1 << 22;
  const entry = (from, to) => ({ dtype: "I8", shape: [1, size], data_offsets: [from, to] });
  // Each of the thousand claims all the data, and the last makes their sum come out right.
  const entries = [...Array(1000).fill(entry(0, size)), entry(999 * size, 0)];
  const header = Buffer.from(JSON.stringify({ ...entries }));
  const length = new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer);
  writeFileSync(join(folder, "model.safetensors"), Buffer.concat([length, header, Buffer.alloc(size)]));
  const before = process.resourceUsage().maxRSS;
  await expect(readModel(folder)).rejects.toMatchObject({ code: "WEIGHTS_DAMAGED" });
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(500 * 1024);
});

const LSTM_RANKER = fileURLToPath(new URL("fixtures/lstm-ranker-1", import.meta.url));

test.each([
  ["reader-cbt", "MODEL_MISMATCH"],
  // Its size follows from no number of its config, so only the schema can refuse one.
  ["ranker", "CONFIG_INVALID"],
  [LSTM_RANKER, "MODEL_MISMATCH"],
  ["tagger", "MODEL_MISMATCH"],
  ["parser", "MODEL_MISMATCH"],
])("no number in the config of %s makes loading take more than its weights hold", async (name, refusedAs) => {
  const model = await readModel(name);
  const held = [...model.tensors.values()].reduce((sum, { values }) => sum + values.length, 0);
  const keys = Object.keys(model.config).filter((key) => typeof model.config[key] === "number");
  const codes = new Set();
  for (const [key, value] of keys.flatMap((key) => [1e9, 2 ** 50].map((value) => [key, value]))) {
    let floats = 0;
    const keep = (rows, cols) => {
      floats += rows * cols;
      return { rows, cols };
    };
    try {
      buildModel(
        { ...referenceBackend(), keep },
        { ...model, config: parseConfig({ ...model.config, [key]: value }) },
      );
    } catch (error) {
      expect(error, key).toBeInstanceOf(ReferentError);
      codes.add(error.code);
    }
    expect(floats, key).toBeLessThanOrEqual(held);
  }
  expect(codes).toContain(refusedAs);
});

test.each(["cast", "coref", "speakers"])(
  "%s ships with its preset's calibration, so training it again keeps that",
  async (name) => {
    const { config } = await readModel(name);
    expect(config.calibration).toEqual(preset(`${name}/default`).calibration);
  },
);
