// The two ways to install in docs/installing.md. Tarballs come from the work tree, and git gives the last commit.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { root, scratch } from "../../packages/testing/src/index.ts";
import { blockWith, runExample, shell } from "./examples.js";
import { isOurs, published, tarballOf } from "./packages.js";
import { newUser } from "./user.js";

const MANUAL = "docs/installing.md";
const MINUTES = 60_000;

const tarballs = scratch();
const tar = (...args) => execFileSync("tar", args, { cwd: tarballs, encoding: "utf8" });
const packedManifest = (manifest) => JSON.parse(tar("-xOf", tarballOf(manifest), "package/package.json"));

beforeAll(() => {
  shell(blockWith(MANUAL, "pnpm@10 tarballs").replace("/path/to/tarballs", `"${tarballs}"`), { cwd: root });
  // Checked before any install, since npm would look in the registry for a name with a range.
  expect(readdirSync(tarballs).sort()).toEqual(published.map(({ manifest }) => tarballOf(manifest)).sort());
  const specifiers = published.map(({ manifest }) => [manifest.name, `file:${tarballOf(manifest)}`]);
  const wanted = published.flatMap(({ manifest }) =>
    Object.entries(packedManifest(manifest).dependencies ?? {}),
  );
  expect(specifiers).toEqual(expect.arrayContaining(wanted.filter(([name]) => isOurs(name))));
}, 10 * MINUTES);

describe.each(published)("the tarball of $path", ({ manifest }) => {
  test("passes publint", async () => {
    const tarball = new Uint8Array(readFileSync(join(tarballs, tarballOf(manifest)))).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, strict: true, level: "warning" });
    // publint expects a registry. That our packages name each other's tarballs is checked above.
    const faults = messages.filter(({ code, path }) => code !== "LOCAL_DEPENDENCY" || !isOurs(path[1]));
    expect(faults.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test("has its licence and README, and nothing that belongs to the workspace", () => {
    const files = tar("-tf", tarballOf(manifest)).trim().split("\n");
    expect(files).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md"]));
    expect(files.filter((file) => /\b(tests?|fixtures?|src)\b|\.(map|node)$/.test(file))).toEqual([]);
    expect(JSON.stringify(packedManifest(manifest))).not.toMatch(/referent-source|workspace:|catalog:/);
  });
});

test("with one tarball missing, npm stops, and asks the registry for none of our names", async () => {
  const asked = [];
  const registry = createServer(({ url }, response) => {
    asked.push(decodeURIComponent(url.slice(1)));
    response.writeHead(404).end();
  });
  await once(registry.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => registry.close());
  const [{ cwd, env }, folder] = [newUser(), scratch()];
  const [common, engine] = ["@referent/common", "@referent/engine"].map((name) =>
    tarballOf(published.find(({ manifest }) => manifest.name === name).manifest),
  );
  copyFileSync(join(tarballs, engine), join(folder, engine));
  const flags = [`--registry=http://127.0.0.1:${registry.address().port}`, `--cache=${scratch()}`];
  const { exitCode, stderr } = await execa("npm", ["install", ...flags, join(folder, engine)], {
    cwd,
    env,
    extendEnv: false,
    reject: false,
  });
  expect([exitCode > 0, asked.filter(isOurs)]).toEqual([true, []]);
  expect(stderr).toMatch(new RegExp(`no such file .*${common}`));
});

const ROUTES = [
  {
    route: "tarballs, with scripts off",
    count: published.length,
    install: () => blockWith(MANUAL, "*.tgz").replace("/path/to/tarballs", `--ignore-scripts "${tarballs}"`),
  },
  {
    route: "a git URL",
    count: 1,
    install: () => blockWith(MANUAL, "git+file:").replace("file:///path/to/clone", pathToFileURL(root)),
  },
];

describe.each(ROUTES)("installed from $route, with no compiler", ({ install, count }) => {
  const user = newUser();
  const { cwd, env, run, json } = user;
  beforeAll(() => void run(install()), 15 * MINUTES);

  test("none of our packages came from the registry, and TensorFlow was left out", () => {
    const requests = user.registryRequests();
    expect(requests).toContain("zod");
    expect(requests.filter(isOurs)).toEqual([]);
    const { packages } = JSON.parse(readFileSync(join(cwd, "package-lock.json"), "utf8"));
    const ours = Object.entries(packages).filter(([path]) => isOurs(path.split("node_modules/").at(-1)));
    expect(ours).toHaveLength(count);
    for (const [, { resolved }] of ours) expect(resolved).toMatch(/^(git\+)?file:/);
    const installed = readdirSync(join(cwd, "node_modules"), { recursive: true });
    expect(installed.filter((path) => path.endsWith("@tensorflow"))).toEqual([]);
  });

  test("the command line trains on its sample", () => {
    run(blockWith("docs/training.md", "referent sample"));
    const { status, backend, best } = JSON.parse(readFileSync(join(cwd, "run/run.json"), "utf8"));
    expect({ status, backend }).toEqual({ status: "finished", backend: "wasm" });
    // A passage has over 30 different words to choose from.
    expect(best.score).toBeGreaterThan(0.2);
    expect(json("referent report run --out report").sections).not.toEqual([]);
  });

  test("the command line gives its version", () => {
    const { version } = JSON.parse(readFileSync(join(root, "apps/cli/package.json"), "utf8"));
    expect(run("referent --version").trim()).toBe(version);
  });

  test("a ready grid is found", () => {
    const plan = json(
      "referent experiment lambada-features --train train.jsonl --valid valid.jsonl --dry-run",
    );
    expect(plan.jobs).not.toEqual([]);
  });

  test("resolve answers", () => {
    const [anaphor] = json("echo 'Prices rose sharply. This angered parents.' | referent resolve").anaphors;
    expect([anaphor.text, anaphor.antecedents[0].text]).toEqual(["This", "Prices rose sharply"]);
  });

  test("the README's example runs, and has types", () => {
    const example = blockWith("README.md", 'from "referent"');
    runExample(example, { cwd, env });
    const misuse = `import { train } from "referent/node";
      // @ts-expect-error
      await entities(1);
      // @ts-expect-error
      (await train({ config: "", train: "", valid: "", out: "" })).config.epochs.length;`;
    writeFileSync(join(cwd, "typed.mts"), `${example}\n${misuse}\n`);
    const tools = join(root, "node_modules");
    const flags = `--noEmit --strict --module nodenext --target es2023 --typeRoots "${tools}/@types" --types node`;
    run(`node "${tools}/typescript/bin/tsc" ${flags} typed.mts`);
  });

  test.each(["cjs", "esm"])("a program that esbuild bundles as %s finds its models and kernels", (format) => {
    const program = `import { annotate } from "referent";
      import { useBackend } from "referent/node";
      useBackend({ threads: 2 });
      annotate("Ann left.").then(({ sentences }) => console.log(sentences[0].tokens[0].pos));`;
    writeFileSync(join(cwd, "app.mjs"), program);
    const out = `dist/app.${format === "esm" ? "mjs" : "cjs"}`;
    const command = blockWith("docs/api.md", "esbuild app.mjs").trim().replace("dist/app.js", out);
    run(`${command} --format=${format}`, {
      PATH: `${env.PATH}:${join(root, "node_modules/.bin")}:${process.env.PATH}`,
    });
    expect(run(`node ${out}`)).toBe("NNP\n");
  });

  test("serve has its page", async () => {
    const server = spawn("referent", ["serve", "--port", "0", "--no-open", "--json"], { cwd, env });
    onTestFinished(() => server.kill());
    const [line] = await once(createInterface({ input: server.stdout }), "line");
    expect(await (await fetch(JSON.parse(line).url)).text()).toContain("<title>Referent");
  });

  test("once there is a compiler, doctor builds the native back end", () => {
    expect(json("referent doctor").default).toBe("wasm");
    const found = run("referent doctor --build --json", { PATH: `${env.PATH}:${process.env.PATH}` });
    expect(JSON.parse(found).default).toBe("native");
  });
});
