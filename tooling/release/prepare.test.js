import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execaNode } from "execa";
import { expect, test } from "vitest";
import { scratch } from "../../packages/testing/src/index.ts";

const copyOf = (name) => [`tooling/release/${name}`, readFileSync(new URL(name, import.meta.url))];

/** It stands in for npm: it prints how it was called, and installs empty entry points. */
const NPM = `import { mkdirSync, writeFileSync } from "node:fs";
console.log(process.argv.slice(2, 7).join(" "));
const dist = "tooling/bundle/node_modules/referent/dist/";
mkdirSync(dist, { recursive: true });
for (const file of ["index.js", "index.d.ts", "node.js", "node.d.ts", "stats.js", "stats.d.ts", "langchain.js", "langchain.d.ts"]) writeFileSync(dist + file, "");`;

// As on Windows, where npm and npx are batch files that Node does not run, there is neither on the PATH.
test("an install from git needs no program but Node, and no installed package", async () => {
  const clone = scratch({
    ...Object.fromEntries(["prepare.js", "packages.js"].map(copyOf)),
    ...Object.fromEntries(
      ["packages", "apps", "tooling/bundle"].map((folder) => [`${folder}/README.md`, ""]),
    ),
    "package.json": '{"type": "module"}',
    "npm-cli.js": NPM,
  });
  const env = { PATH: "", npm_package_resolved: "git", npm_execpath: join(clone, "npm-cli.js") };
  const { stdout } = await execaNode(join(clone, "tooling/release/prepare.js"), { env, lines: true });
  expect(stdout).toEqual([
    "exec --yes -- pnpm@10 install",
    "exec --yes -- pnpm@10 tarballs",
    expect.stringMatching(/^install --prefix /),
  ]);
});
