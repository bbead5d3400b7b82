import { cpSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { referenceBackend } from "@referent/engine";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { tinyEncoder, writeTinyEncoder } from "../../../models/src/encoder/tiny.fixture.ts";
import { annotate, loadModel } from "../index.ts";
import { forkWithEncoder } from "../loading/shared-encoder.ts";

/** A tagger on the tiny encoder, in the second format. Never rebuild it: it stands for folders that users have stored. */
const STORED = fileURLToPath(new URL("fixtures/tagger-2", import.meta.url));

function copyWithEncoder(seed = 1) {
  const folder = join(scratch(), "model");
  cpSync(STORED, folder, { recursive: true });
  writeTinyEncoder(join(folder, "encoder"), seed);
  return folder;
}

const tagsBy = async (model) =>
  (await annotate("the dog saw a cat", { model })).sentences[0].tokens.map(({ pos }) => pos).join(" ");

test("a stored model finds its encoder in its own folder, and still gives its answers", async () => {
  expect(await tagsBy(copyWithEncoder())).toBe("DT NN VBD DT NN");
});

test("a missing encoder, and one with other weights, are refused", async () => {
  await expect(loadModel(STORED)).rejects.toMatchObject({ code: "ENCODER_NOT_FOUND" });
  await expect(loadModel(copyWithEncoder(2))).rejects.toThrow(
    "not the weights that the model was trained with",
  );
});

test("a model outlives another that shared its encoder, and the replacing of the encoder's file", async () => {
  const folder = copyWithEncoder();
  const [first, second] = [await loadModel(folder), await loadModel(folder)];
  const tags = await tagsBy(first);
  first.dispose();
  writeFileSync(join(folder, "other"), "");
  renameSync(join(folder, "other"), join(folder, "encoder/model.safetensors"));
  expect(await tagsBy(second)).toBe(tags);
});

test("models of one encoder have one home, which closes with the last of them", () => {
  const closed = new Set();
  function fork() {
    const backend = { ...referenceBackend(), close: () => closed.add(backend) };
    return backend;
  }
  const encoder = tinyEncoder();
  const [first, second] = [forkWithEncoder(fork, encoder), forkWithEncoder(fork, { ...encoder })];
  const { home } = first.encoder;
  expect(second.encoder.home).toBe(home);
  first.backend.close();
  expect(closed.has(home)).toBe(false);
  second.backend.close();
  expect(closed.has(home)).toBe(true);
  expect(forkWithEncoder(fork, encoder).encoder.home).not.toBe(home);
});
