import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { referenceBackend } from "../../packages/engine/src/index.ts";
import { buildModel, decodeModel } from "../../packages/models/src/model-folder.ts";
import { parseSetting, resolveConfig } from "../../packages/referent/src/research/config.ts";
import { damaged } from "../../packages/testing/src/damage.ts";
import { root, scratch, trials } from "../../packages/testing/src/index.ts";
import { faultOf } from "./fault.fixture.ts";
import { READERS } from "./readers.fixture.ts";
import { pathIn } from "./save.fixture.ts";

const oneDamaged = (files: Record<string, string>): fc.Arbitrary<[name: string, text: string]> =>
  fc.oneof(...Object.entries(files).map(([name, text]) => fc.tuple(fc.constant(name), damaged(text))));

test.each(READERS.filter(({ slow }) => !slow))(
  "$name, damaged, gives a valid result or a coded error that names the file",
  async ({ files, read }) => {
    const folder = scratch(files);
    // A reader that refused everything would pass the rest.
    await read(pathIn(folder, files));
    const property = fc.asyncProperty(oneDamaged(files), async ([name, text]) => {
      writeFileSync(join(folder, name), text);
      const fault = await faultOf(() => read(pathIn(folder, files))).finally(() =>
        writeFileSync(join(folder, name), files[name]),
      );
      if (fault) expect(fault.file, fault.cause).toContain(folder);
    });
    await fc.assert(property, trials(100));
  },
);

test("a model folder with damaged JSON gives a model or a coded error", async () => {
  const stored = (name: string): Buffer =>
    readFileSync(join(root, "packages/referent/src/node/fixtures/exported-1", name));
  // Without its checksums, as a run writes it. With them, no change would get as far as the parser.
  const { checksums: _, ...manifest } = JSON.parse(String(stored("model.json")));
  const files: Record<string, string> = {
    "model.json": JSON.stringify(manifest, null, 1),
    "vocabulary.json": String(stored("vocabulary.json")),
  };
  const load = async (texts: typeof files): Promise<unknown> =>
    buildModel(
      referenceBackend(),
      await decodeModel("folder", async (name) => (name in texts ? Buffer.from(texts[name]) : stored(name))),
    );
  await load(files);
  const property = fc.asyncProperty(oneDamaged(files), async ([name, text]) => {
    const fault = await faultOf(() => load({ ...files, [name]: text }));
    if (fault) expect(fault.file).toMatch(/^folder/);
  });
  await fc.assert(property, trials(200));
});

test("a damaged --set gives a config or a coded error, and changes no other object", async () => {
  const settings = ["epochs=4", "learningRate=1e-4", "features.speaker=false", 'features={"speaker":true}'];
  const configWith = (text: string) =>
    resolveConfig("lambada/default", Object.fromEntries([parseSetting(text)]));
  for (const text of settings) await configWith(text);
  const property = fc.asyncProperty(fc.oneof(...settings.map(damaged)), async (text) => {
    await faultOf(() => configWith(text));
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
  await fc.assert(property, trials(200));
});
