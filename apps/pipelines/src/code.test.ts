import { appendFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { codeKeys, inRepository } from "./code.ts";
import { planRecipe } from "./pretrain/plan.ts";
import { readRecipe } from "./pretrain/recipe-file.ts";

const DEPENDENCIES = {
  "apps/cli": ["corpus", "training", "report"],
  "packages/corpus": ["common"],
  "packages/training": ["common", "weights"],
  "packages/report": [],
  "packages/common": [],
  "packages/weights": [],
};

const CODE = {
  "pnpm-lock.yaml": "",
  "apps/cli/dist/commands/prepare/cloze.js": 'import "../../write-examples.js"; await import("corpus/node");',
  "apps/cli/dist/commands/train.js": 'await import("training");',
  "apps/cli/dist/commands/report.js": 'await import("report");',
  "apps/cli/dist/write-examples.js": "",
  ...Object.fromEntries(
    ["corpus", "training", "report", "common"].map((name) => [`packages/${name}/dist/index.js`, ""]),
  ),
  "packages/weights/models/model.safetensors": "",
  "packages/weights/models/card.md": "",
};

/** A small workspace, built and linked as pnpm leaves one. */
function workspace(): string {
  const manifests = Object.entries(DEPENDENCIES).map(([folder, names]) => {
    const dependencies = Object.fromEntries(names.map((name) => [name, "workspace:^"]));
    return [`${folder}/package.json`, JSON.stringify({ files: ["dist", "models"], dependencies })];
  });
  const root = scratch({ ...CODE, ...Object.fromEntries(manifests) });
  for (const [folder, names] of Object.entries(DEPENDENCIES)) {
    for (const name of names) {
      const link = join(root, folder, "node_modules", name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(root, "packages", name), link, "junction");
    }
  }
  return root;
}

test.each([
  ["apps/cli/dist/write-examples.js", ["examples", "run", "alone"]],
  ["packages/corpus/dist/index.js", ["examples", "run"]],
  ["packages/common/dist/index.js", ["examples", "run", "alone"]],
  ["packages/weights/models/model.safetensors", ["run", "alone"]],
  ["pnpm-lock.yaml", ["examples", "run", "alone"]],
  ["packages/report/dist/index.js", []],
  ["packages/weights/models/card.md", []],
])("a change to %s gives new keys to %j", async (file, expected) => {
  const root = workspace();
  const steps =
    "steps: { examples: prepare anything --new-flag, run: train x --train $examples, alone: train x }";
  const folder = scratch({ "recipe.yaml": steps });
  const recipe = await readRecipe(join(folder, "recipe.yaml"));
  async function plan() {
    const code = await codeKeys(root);
    // The job's own module is in the real workspace, and is left out.
    return planRecipe(recipe, folder, "out", (...entries) =>
      code(...entries.filter((one) => "command" in one)),
    );
  }
  const before = await plan();
  appendFileSync(join(root, file), "\n");
  const changed = (await plan()).filter(({ key }, i) => key !== before[i].key);
  expect(changed.map(({ label }) => label)).toEqual(expected);
});

test("in a copy of the real command line, a change to write-examples gives `prepare` and `mine` new keys", async () => {
  const root = scratch();
  for (const path of ["pnpm-lock.yaml", "apps/cli/package.json", "apps/cli/dist"]) {
    cpSync(inRepository(path), join(root, path), { recursive: true });
  }
  symlinkSync(inRepository("apps/cli/node_modules"), join(root, "apps/cli/node_modules"), "junction");
  async function keys() {
    const code = await codeKeys(root);
    return [code({ command: "prepare" }), code({ command: "mine" })];
  }
  const before = await keys();
  const file = join(root, "apps/cli/dist/write-examples.js");
  writeFileSync(file, `${readFileSync(file)}\n`);
  expect((await keys()).map((key, i) => key === before[i])).toEqual([false, false]);
});
