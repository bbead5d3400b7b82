import { readFileSync } from "node:fs";
import { join } from "node:path";
import { referent, root } from "@referent/testing";
import { expect, test } from "vitest";

const folder = join(root, "packages/pretrained/models/tagger");

test.each([
  ["a pretrained name", "tagger"],
  ["a folder", folder],
])("presets prints the config of a model given as %s", (_, model) => {
  const { config } = JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));
  expect(referent(["presets", model, "--json"]).json).toMatchObject(config);
});

test("a name that is neither suggests the nearest preset", () => {
  expect(referent(["presets", "cbt/defualt"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/PRESET_UNKNOWN.*\n.*cbt\/default/),
  });
});
