// Checks that a package imports only from layers below its own, that only backend-gpu names TensorFlow, that
// nothing a browser loads imports from Node, that nothing imports tooling/, that no import comes back round to
// its file, and that every export is named.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const LAYERS = [
  ["common", "pretrained", "sample", "testing"],
  ["text", "vectors"],
  ["engine", "corpus", "stats"],
  ["cast"],
  ["views"],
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
  "vectors",
  "engine",
  "corpus",
  "stats",
  "cast",
  "backend-cpu",
  "models",
  "views",
  "annotate",
  "referent",
];

const layerOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));
const packageOf = (specifier) =>
  /^(?:@referent\/([^/]+)|(referent)(?:\/|$))/.exec(specifier)?.slice(1).find(Boolean);
const importsOf = (file) =>
  ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => fileName);

const TEST = /\.(test|fixture)\.[jt]s$/;
const UNWRITTEN = /^(node_modules|dist|build|\.turbo)$/;

/** Every script of a package, with its tests. */
function codeFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return UNWRITTEN.test(entry.name) ? [] : codeFiles(path);
    return /\.[jt]sx?$/.test(path) ? [path] : [];
  });
}

const sourceFiles = (folder) =>
  codeFiles(folder).filter((file) => /^src\b.*\.tsx?$/.test(relative(folder, file)) && !TEST.test(file));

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
    }
  }
}

function* boundaryProblems(root, folder) {
  for (const file of codeFiles(folder)) {
    if (/^export (type )?\*/m.test(readFileSync(file, "utf8")))
      yield [file, "has an export * (name what it exports)"];
    // A test may borrow from another package, but not from tooling/.
    const allowed = TEST.test(file) ? /^(packages|apps)\b/ : undefined;
    for (const specifier of importsOf(file).filter((one) => one.startsWith("."))) {
      const target = join(dirname(file), specifier);
      if (relative(folder, target).startsWith("..") && !allowed?.test(relative(root, target)))
        yield [file, `reaches outside its package for ${specifier}`];
    }
  }
}

/** Imports of types count too. The layers already rule out a cycle between packages. */
function* cycleProblems(folder) {
  const files = new Set(sourceFiles(folder));
  const targetsOf = (file) =>
    importsOf(file).flatMap((specifier) =>
      specifier === "#platform"
        ? ["node", "browser"].map((name) => join(folder, `src/platform/${name}.ts`))
        : [join(dirname(file), specifier)],
    );
  const seen = new Set();
  function* visit(file, path) {
    if (path.includes(file)) {
      const cycle = [...path.slice(path.indexOf(file) + 1), file].map((one) => relative(dirname(file), one));
      yield [file, `is in an import cycle: it imports ${cycle.join(", which imports ")}`];
    } else if (files.has(file) && !seen.has(file)) {
      seen.add(file);
      for (const target of new Set(targetsOf(file))) yield* visit(target, [...path, file]);
    }
  }
  for (const file of files) yield* visit(file, []);
}

function* browserProblems(entry) {
  const reached = new Set(existsSync(entry) ? [entry] : []);
  for (const file of reached) {
    for (const specifier of importsOf(file)) {
      if (/^node:|^(@referent\/[^/]+|referent)\/node$/.test(specifier))
        yield [file, `is loaded by browsers, and imports ${specifier}`];
      if (/^\..*\.tsx?$/.test(specifier)) reached.add(join(dirname(file), specifier));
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
      ...boundaryProblems(root, folder),
      ...cycleProblems(folder),
      ...(FOR_BROWSERS.includes(name) ? browserProblems(join(folder, "src/index.ts")) : []),
    ])
    .map(([file, problem]) => `${relative(root, file)} ${problem}`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const problems = findProblems(fileURLToPath(new URL("..", import.meta.url)));
  console.log(problems.join("\n") || "Every import points down the layers.");
  process.exitCode = problems.length > 0 ? 1 : 0;
}
