import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../../packages/testing/src/index.ts";
import { isOurs, packages, published } from "./packages.js";

const read = (...path) => readFileSync(join(root, ...path), "utf8");
const workspace = JSON.parse(read("package.json"));

function testFiles(path) {
  const source = existsSync(join(root, path, "src")) ? "src" : ".";
  return readdirSync(join(root, path, source), { recursive: true })
    .filter((name) => /\.(test|fixture)\.[jt]s$/.test(name))
    .map((name) => join(path, source, name));
}

describe.each(packages)("$path", ({ path, manifest }) => {
  const { name, scripts, dependencies, devDependencies } = manifest;

  test("has a README, a description, a licence, engines and a version", () => {
    expect(read(path, "README.md")).toMatch(new RegExp(`^# ${name}\n`));
    expect(manifest).toMatchObject({
      description: expect.any(String),
      license: expect.any(String),
      engines: workspace.engines,
      version: expect.stringMatching(/^\d+\.\d+\.\d+/),
    });
  });

  test("has a test script that first builds what its tests run", () => {
    const files = testFiles(path);
    expect(files).not.toEqual([]);
    const runsCli = files.some((file) =>
      /\b(referent|cli)\b[^"]* from "@referent\/testing"/.test(read(file)),
    );
    const buildsCli = name === "@referent/cli" || dependencies?.["@referent/cli"];
    const build = `turbo run build ${runsCli && !buildsCli ? "--filter=@referent/cli " : ""}--output-logs=errors-only && `;
    expect(scripts.test).toBe(`${scripts.build ? build : ""}vitest run --root ../.. ${path}/`);
  });

  test("takes our packages from the workspace, and TensorFlow only as an optional peer", () => {
    for (const [dependency, range] of Object.entries({ ...dependencies, ...devDependencies })) {
      if (isOurs(dependency)) expect(range).toBe("workspace:^");
      expect(dependency).not.toMatch(/^@tensorflow\//);
    }
    for (const peer of Object.keys(manifest.peerDependencies ?? {})) {
      expect(manifest.peerDependenciesMeta[peer]).toEqual({ optional: true });
    }
  });
});

test.each(published)("$path lists its files, and has types for all that it exports", ({ manifest }) => {
  expect(manifest.files).not.toHaveLength(0);
  for (const target of Object.values(manifest.exports)) {
    if (typeof target === "string") expect(target).not.toMatch(/(?<!bin\/.*)\.js$/);
    else expect(target.types).toBe(target.default.replace(/\.js$/, ".d.ts"));
  }
});

test("the root names none of our packages, which npm would look for in the registry when installing from git", () => {
  expect(workspace.dependencies).toBeUndefined();
  expect(Object.keys(workspace.devDependencies).filter(isOurs)).toEqual([]);
});

test("no page tells its reader to fetch one of our names", () => {
  const pages = [
    "README.md",
    ...readdirSync(join(root, "docs"), { recursive: true }).map((name) => `docs/${name}`),
    ...packages.map(({ path }) => `${path}/README.md`),
  ].filter((page) => page.endsWith(".md"));
  const fetching =
    /\b(npx|dlx|bunx|(npm|yarn|bun) (i|install|add|exec)|pnpm (i|install|add))( -\S+)* "?@?referent(?!@git\+)\b.*/g;
  expect(
    pages.flatMap((page) => (read(page).match(fetching) ?? []).map((line) => `${page}: ${line}`)),
  ).toEqual([]);
});
