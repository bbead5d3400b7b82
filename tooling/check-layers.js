// Checks that a package imports only from layers below its own, that only backend-gpu names TensorFlow,
// and that nothing a browser loads imports from Node.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const LAYERS = [
  ["common", "pretrained", "sample", "testing"],
  ["text"],
  ["engine", "corpus", "stats"],
  ["backend-cpu", "backend-gpu", "models"],
  ["annotate", "training"],
  ["referent"],
  ["report"],
  ["experiments"],
  ["web"],
  ["cli"],
  ["pipelines"],
];
const FOR_BROWSERS = [
  "common",
  "text",
  "engine",
  "corpus",
  "stats",
  "backend-cpu",
  "models",
  "annotate",
  "referent",
];

const layerOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));
const packageOf = (specifier) =>
  /^(?:@referent\/([^/]+)|(referent)(?:\/|$))/.exec(specifier)?.slice(1).find(Boolean);
const importsOf = (file) =>
  ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => fileName);

function sourceFiles(folder) {
  const source = join(folder, "src");
  const names = existsSync(source) ? readdirSync(source, { recursive: true }) : [];
  return names.filter((name) => /(?<!\.test|\.fixture)\.ts$/.test(name)).map((name) => join(source, name));
}

function* layerProblems(name, folder) {
  if (layerOf(name) < 0) yield [folder, "has no layer in tooling/check-layers.js"];
  const manifest = join(folder, "package.json");
  const declared = Object.keys(JSON.parse(readFileSync(manifest, "utf8")).dependencies ?? {});
  for (const [file, specifiers] of [
    [manifest, declared],
    ...sourceFiles(folder).map((one) => [one, importsOf(one)]),
  ]) {
    for (const specifier of specifiers) {
      const target = packageOf(specifier);
      if (target && layerOf(target) >= layerOf(name))
        yield [file, `imports ${specifier}, which is not below it`];
      if (specifier.startsWith("@tensorflow/") && name !== "backend-gpu")
        yield [file, `imports ${specifier}`];
      if (specifier.startsWith(".") && relative(folder, join(dirname(file), specifier)).startsWith("..")) {
        yield [file, `reaches outside its package for ${specifier}`];
      }
    }
  }
}

function* browserProblems(entry) {
  const reached = new Set(existsSync(entry) ? [entry] : []);
  for (const file of reached) {
    for (const specifier of importsOf(file)) {
      if (/^node:|^(@referent\/[^/]+|referent)\/node$/.test(specifier))
        yield [file, `is loaded by browsers, and imports ${specifier}`];
      if (/^\..*\.ts$/.test(specifier)) reached.add(join(dirname(file), specifier));
    }
  }
}

export function findProblems(root) {
  const folders = ["packages", "apps"].flatMap((group) =>
    existsSync(join(root, group))
      ? readdirSync(join(root, group)).map((name) => [name, join(root, group, name)])
      : [],
  );
  return folders
    .filter(([, folder]) => existsSync(join(folder, "package.json")))
    .flatMap(([name, folder]) => [
      ...layerProblems(name, folder),
      ...(FOR_BROWSERS.includes(name) ? browserProblems(join(folder, "src/index.ts")) : []),
    ])
    .map(([file, problem]) => `${relative(root, file)} ${problem}`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const problems = findProblems(fileURLToPath(new URL("..", import.meta.url)));
  console.log(problems.join("\n") || "Every import points down the layers.");
  process.exitCode = problems.length > 0 ? 1 : 0;
}
