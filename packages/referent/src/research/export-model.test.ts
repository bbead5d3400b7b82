import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { scratch } from "@referent/testing";
import { expect, onTestFinished, test } from "vitest";
import { fill, loadModel } from "../index.ts";
import { readModel } from "../node/read-model.ts";
import { fetchModel } from "../platform/fetch-model.ts";
import { exportModel } from "./export-model.ts";

/** A tiny reader with random weights, as the first format exported it with `quantise`. */
const EXPORTED = fileURLToPath(new URL("../node/fixtures/exported-1", import.meta.url));
const TEXT = "Ann saw Tom at the mill, and waved to ___.";

function copy(): string {
  const folder = join(scratch(), "model");
  cpSync(EXPORTED, folder, { recursive: true });
  return folder;
}

test("a folder of the first format still gives its answers, by path or by URL", async () => {
  const everyWord = TEXT.match(/[a-z]+/gi);
  for (const model of [EXPORTED, await loadModel(pathToFileURL(EXPORTED))]) {
    const { candidates } = await fill(TEXT, { model, candidates: everyWord, limit: 1 });
    const probability = expect.closeTo(0.13891, 4);
    expect(candidates).toEqual([{ word: "at", score: probability, probability }]);
  }
});

test("quantising shrinks a model and keeps its answers", async () => {
  const [plain, small] = [scratch(), join(scratch(), "new/model")];
  const before = await exportModel({ model: "reader-cbt", out: plain });
  const after = await exportModel({ model: plain, out: small, quantise: true });
  expect(after.bytes).toBeLessThan(before.bytes / 2);
  const [first, second] = [await fill(TEXT, { model: plain }), await fill(TEXT, { model: small })];
  expect(second.candidates).toEqual(
    first.candidates.map(({ word, score, probability }) => ({
      word,
      score: expect.closeTo(score, 2),
      probability: expect.closeTo(probability, 2),
    })),
  );
});

test("a refused export changes nothing and leaves no draft", async () => {
  const parent = scratch({ "taken/notes.txt": "mine", file: "mine" });
  for (const out of ["taken", "file", "file/below"]) {
    await expect(exportModel({ model: EXPORTED, out: join(parent, out) })).rejects.toThrow(
      /OUTPUT_EXISTS|FILE_NOT_FOLDER/,
    );
  }
  await expect(exportModel({ model: parent, out: join(parent, "new") })).rejects.toThrow("MODEL_NOT_FOUND");
  expect(readdirSync(parent, { recursive: true }).sort()).toEqual([
    "file",
    "taken",
    join("taken", "notes.txt"),
  ]);
});

const replace = (from: string | RegExp, to: string) => (bytes: Buffer) => bytes.toString().replace(from, to);

test.each([
  ["model.safetensors", "MODEL_DAMAGED", (bytes: Buffer) => bytes.subarray(0, -1)],
  ["model.safetensors", "MODEL_DAMAGED", (bytes: Buffer) => bytes.with(-1, bytes.at(-1) ^ 1)],
  ["vocabulary.json", "MODEL_DAMAGED", replace('"mill"', '"milk"')],
  ["model.json", "MODEL_DAMAGED", replace(/"maxTokens": \d+/, '"maxTokens": 5')],
  ["model.json", "JSON_INVALID", (bytes: Buffer) => bytes.subarray(0, 100)],
  ["model.json", "FORMAT_TOO_NEW", replace('"formatVersion": 1', '"formatVersion": 4')],
])("a changed %s is refused by name with %s", async (file, code, change) => {
  const folder = copy();
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file))));
  await expect(loadModel(folder)).rejects.toMatchObject({ code, fault: { file: `${folder}/${file}` } });
});

test("over HTTP a model reads as from disk, and a page in its place is refused", async () => {
  const server = createServer(({ url }, response) => {
    if (url.startsWith("/model/")) response.end(readFileSync(join(EXPORTED, url.slice("/model/".length))));
    else response.writeHead(url.startsWith("/app/") ? 200 : 404, { "content-type": "text/html" }).end("<p>");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close().closeAllConnections());
  const site = `http://127.0.0.1:${server.address().port}`;
  expect((await fetchModel(`${site}/model/`)).tensors).toEqual((await readModel(EXPORTED)).tensors);
  await expect(fetchModel(`${site}/app`)).rejects.toThrow(/app\/model\.json: .*a web page.*MODEL_NOT_FOUND/);
  await expect(fetchModel(`${site}/other`)).rejects.toThrow(/status 404.*MODEL_NOT_FOUND/);
});
