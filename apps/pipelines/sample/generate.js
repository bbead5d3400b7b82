import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { clozeFiles } from "./cloze.js";
import { gumFiles } from "./gum.js";
import { treebankFiles } from "./trees.js";

const LABEL = `# Referent's built-in sample

Every file here was generated from model-written templates by apps/pipelines/sample/generate.js.
The files have the names and formats of LAMBADA, CBT and GUM, and none of their text.
Scores on them show that the software works, and say nothing about those corpora.
`;

function fail(message, exitCode) {
  console.error(`error: ${message}`);
  process.exit(exitCode);
}

/** Writes beside `folder` and then renames, so that it is either whole or absent. */
function writeFolder(folder, files) {
  const draft = `${folder}.${process.pid}.partial`;
  mkdirSync(draft, { recursive: true });
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      writeFileSync(join(draft, path), content);
    }
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function generate(folder) {
  const files = [["SOURCES.md", LABEL], ...clozeFiles(), ...treebankFiles(), ...gumFiles()];
  const isThere = ([path, content]) =>
    existsSync(join(folder, path)) && readFileSync(join(folder, path), "utf8") === content;
  if (!existsSync(folder) || readdirSync(folder).length === 0) writeFolder(folder, files);
  else if (!files.every(isThere)) {
    fail(
      `${folder}: this holds other files, and was left as it is [OUTPUT_EXISTS]\n  Name another folder.`,
      2,
    );
  }
  console.error(`The generated sample is in ${folder} (${files.length} files).`);
}

const [folder, ...rest] = process.argv.slice(2);
if (!folder || folder.startsWith("-") || rest.length > 0) fail("usage: node generate.js FOLDER", 2);
try {
  generate(resolve(folder));
} catch (error) {
  if (!error.syscall) throw error;
  fail(`${folder}: ${error.message} [SAMPLE_NOT_WRITTEN]\n  Name a folder that you can write to.`, 1);
}
