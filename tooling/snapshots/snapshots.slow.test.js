// What users depend on. After a deliberate change, `pnpm snapshots` writes these files again.
import { basename } from "node:path";
import { expect, test } from "vitest";
import { commands } from "../../apps/cli/src/commands/index.ts";
import { published } from "../release/packages.js";
import { describeApi } from "./api.js";
import { describeCommands, describeOutputs } from "./command-line.js";

const libraries = published.filter(({ manifest }) => !manifest.bin);

test.each(libraries)("the API of $path is as recorded", async (library) => {
  await expect(describeApi(library)).toMatchFileSnapshot(`recorded/api/${basename(library.path)}.txt`);
});

test("the commands, arguments and flags are as recorded", async () => {
  await expect(describeCommands(commands)).toMatchFileSnapshot("recorded/commands.txt");
});

test("the fields of each --json output are as recorded", async () => {
  await expect(describeOutputs()).toMatchFileSnapshot("recorded/json-output.txt");
});
