import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ReferentError } from "@referent/common";
import { trials } from "@referent/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { TINY, withData } from "../jobs/jobs.fixture.ts";
import { readyFolder } from "../settings-file.ts";
import { readGrid, readGridFile, variantsOf } from "./grid-file.ts";
import { planGrid } from "./plan.ts";

const read = (text: string, changes = {}) =>
  readGrid(join(withData({ "grid.yaml": text }), "grid.yaml"), changes);

test("every ready grid reads, and no two of its variants are the same", async () => {
  const sizes: Record<string, number> = {};
  for (const file of readdirSync(readyFolder("experiments"))) {
    const name = file.replace(".yaml", "");
    sizes[name] = new Set(
      (await variantsOf(await readGridFile(name))).map(({ config }) => JSON.stringify(config)),
    ).size;
  }
  expect(sizes).toEqual({
    "anaphora-ablation": 8,
    "cbt-features": 7,
    "cbt-variants": 6,
    "lambada-features": 7,
    "lambada-variants": 6,
    "shell-nouns-ablation": 8,
  });
});

test("a variant's settings beat the file's, and the command line's beat both", async () => {
  const text = `${TINY}variants:\n  a: { set: { dim: 6, epochs: 9, features.speaker: false } }\n`;
  const [{ config }] = (await read(text, { set: { epochs: 2 } })).variants;
  expect(config).toMatchObject({
    dim: 6,
    epochs: 2,
    batchSize: 8,
    features: { speaker: false, entity: true },
  });
});

test("a run folder's name depends on what the data holds, and not on where it lies", async () => {
  const text = `${TINY}variants: { constructor: }\n`;
  const [[here], [there]] = [planGrid(await read(text), "out"), planGrid(await read(text), "out")];
  expect(here.train).not.toBe(there.train);
  expect(here.folder).toBe(there.folder);
});

test.each([
  ["variants:\n  a:\n    set: { dimm: 3 }", "CONFIG_INVALID", 6, '"dim"'],
  ["variants:\n  a:\n    preset: cbt/attsun", "PRESET_UNKNOWN", 6, "cbt/attsum"],
  ["variants:\n  a:\nseed: [1]", "SETTINGS_INVALID", 6, '"seeds"'],
  ["variants:\n  a:\nseeds: [1, 1]", "SETTINGS_INVALID", 6, "twice"],
  ["variants:\n  ../a:", "SETTINGS_INVALID", 5, "letters, digits"],
  ["variants: {}", "SETTINGS_INVALID", 4, "at least one"],
])("%j is refused at its line", async (tail, code, line, hint) => {
  await expect(read(TINY + tail)).rejects.toMatchObject({
    fault: { code, line },
    message: expect.stringContaining(hint),
  });
});

test("missing data and unknown names get a remedy", async () => {
  await expect(readGrid("cbt-variants")).rejects.toMatchObject({ code: "SPLIT_MISSING" });
  await expect(readGrid("cbt-variant")).rejects.toThrow('Did you mean "cbt-variants"?');
  await expect(readGrid("cbt-variants", { only: ["atsum"] })).rejects.toThrow('Did you mean "attsum"?');
});

test("a damaged grid gives a grid or a coded error", async () => {
  const text = `${TINY}seeds: [1, 2]\nvariants:\n  a:\n  b: { preset: cbt/default, set: { dim: 2 } }\n`;
  const file = join(withData({}), "grid.yaml");
  let accepted = 0;
  const patch = fc.constantFrom("", "\n", ": ", "[", "null", "-1", "__proto__", "*a", " ");
  await fc.assert(
    fc.asyncProperty(fc.nat(text.length), fc.nat(12), patch, async (at, cut, added) => {
      writeFileSync(file, text.slice(0, at) + added + text.slice(at + cut));
      await readGrid(file).then(
        (grid) => {
          accepted++;
          expect(planGrid(grid, "out").length).toBeGreaterThan(0);
        },
        (error) => expect(error).toBeInstanceOf(ReferentError),
      );
    }),
    trials(150),
  );
  expect(accepted).toBeGreaterThan(0);
});
