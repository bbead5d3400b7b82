import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { dealDocuments, planFolds, planFractions, type SplitPlan } from "./split.ts";
import { splitFile } from "./split-file.ts";

const sizes = new Map(Array.from({ length: 200 }, (_, i) => [`book ${i}`, 1 + (i % 9)]));

test("shares are of examples, and hold to within a document", () => {
  const parts = dealDocuments(sizes, [0.7, 0.2, 0.1], 1);
  const filled = [0, 0, 0];
  for (const [document, size] of sizes) filled[parts.get(document) ?? -1] += size;
  const total = filled[0] + filled[1] + filled[2];
  for (const [part, share] of [0.7, 0.2, 0.1].entries())
    expect(Math.abs(filled[part] - share * total)).toBeLessThan(9);
});

test("the seed decides, and the order of the file does not", () => {
  const deal = (entries: [string, number][], seed: number) =>
    dealDocuments(new Map(entries), [0.5, 0.5], seed);
  expect(deal([...sizes].reverse(), 1)).toEqual(deal([...sizes], 1));
  expect(deal([...sizes], 2)).not.toEqual(deal([...sizes], 1));
});

const lines = Array.from({ length: 30 }, (_, i) =>
  JSON.stringify({ kind: "cloze", id: `${i}`, document: i < 28 ? `d${i % 7}` : undefined, extra: i }),
);

async function split(plan: SplitPlan, files = {}) {
  const folder = scratch({ "all.jsonl": lines.join("\n"), ...files });
  const summary = await splitFile(join(folder, "all.jsonl"), folder, plan, 1);
  const written = summary.files.map(({ file }) => readFileSync(file, "utf8").trimEnd().split("\n"));
  expect(summary.files.map(({ examples }) => examples)).toEqual(written.map((one) => one.length));
  return { summary, written };
}

test("every line goes to one file unchanged, with the rest of its document", async () => {
  const { summary, written } = await split(planFractions(0.2, 0.2));
  expect(summary).toMatchObject({ examples: 30, documents: 9, withoutDocument: 2 });
  expect(summary.files.map(({ name }) => name)).toEqual(["train", "valid", "test"]);
  expect(written.flat().sort()).toEqual(lines.toSorted());
  const documents = written.flatMap((one) => [
    ...new Set(one.flatMap((line) => JSON.parse(line).document ?? [])),
  ]);
  expect(documents).toHaveLength(7);
});

test("each example is held out in exactly one fold, and trained on in the others", async () => {
  const { written } = await split(planFolds(3));
  expect([1, 3, 5].flatMap((i) => written[i]).sort()).toEqual(lines.toSorted());
  for (const i of [0, 2, 4]) expect([...written[i], ...written[i + 1]].sort()).toEqual(lines.toSorted());
});

test("too few documents are an error", async () => {
  await expect(split(planFolds(10))).rejects.toMatchObject({ code: "SPLIT_TOO_FEW_DOCUMENTS" });
});

test.each([
  ["valid.jsonl", planFractions(0.1, 0), "OUTPUT_EXISTS"],
  ["fold-2", planFolds(2), "FILE_NOT_FOLDER"],
])("with %s in the way, no file is left behind", async (name, plan, code) => {
  const folder = scratch({ "all.jsonl": lines.join("\n"), [name]: "mine" });
  await expect(splitFile(join(folder, "all.jsonl"), folder, plan, 1)).rejects.toMatchObject({ code });
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  expect(files.map((entry) => entry.name).sort()).toEqual(["all.jsonl", name]);
});
