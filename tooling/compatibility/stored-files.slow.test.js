// Results that release 0.1.0 wrote for model-written texts. Never make them again.
// Each other stored format has its file, and its test, beside its reader.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { referent, scratch } from "../../packages/testing/src/index.ts";

const STORED = join(import.meta.dirname, "fixtures/stored");

function run(line) {
  const cwd = scratch();
  cpSync(STORED, cwd, { recursive: true });
  const { status, stderr, json } = referent([...line.split(" "), "--json"], { cwd });
  expect(status, stderr).toBe(0);
  return { cwd, json };
}

const resultIn = (...folder) => JSON.parse(readFileSync(join(...folder, "mill.md.json"), "utf8"));

/** Each leaf as its path and type, such as `.quotes[].speaker: string`. */
function fieldsOf(value, path = "") {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`));
  if (value === null) return [];
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, field]) => fieldsOf(field, `${path}.${key}`));
}

test("`analyse --out` knows a stored result, and makes it again with this release", () => {
  const { cwd, json } = run("analyse library --out results");
  expect(json).toMatchObject({ analysed: 1, skipped: 0, failed: [] });
  expect(resultIn(cwd, "results").key).toBe(resultIn(STORED, "results").key);
});

test("a new result has every field of a stored one, so one program reads both", () => {
  const { cwd } = run("analyse library --out new");
  const fields = new Set(fieldsOf(resultIn(cwd, "new")));
  const stored = new Set(fieldsOf(resultIn(STORED, "results")));
  expect([...stored].filter((field) => !fields.has(field))).toEqual([]);
});

test.each(["coref", "speakers"])("stored predictions of %s are scored as they were", (task) => {
  const file = `${task}-predictions-v1.jsonl`;
  const { json } = run(`compare ${file} ${file} --names a,b`);
  expect(json).toMatchObject({ documents: 5, systems: [{ score: 1 }, { score: 1 }] });
});
