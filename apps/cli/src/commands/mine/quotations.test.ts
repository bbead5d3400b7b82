import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { referent, scratch } from "@referent/testing";
import { expect, test } from "vitest";

const SCENE = '"Shut the gate," said Mrs. Lee.\n\n"It is shut," said Tom.\n\n';
const mine = (cwd) => referent(["mine", "quotations", "tale.txt", "--out", "a.jsonl", "--json"], { cwd });

test("each quotation keeps its speaker, whether or not it keeps its tag", () => {
  const cwd = scratch({ "tale.txt": SCENE.repeat(20) });
  expect(mine(cwd).json).toMatchObject({ examples: 1 });
  const { text, characters, quotations } = JSON.parse(readFileSync(join(cwd, "a.jsonl"), "utf8"));
  const labels = quotations.map(
    ({ parts: [{ start, end }], speaker }) => `${text.slice(start, end - 1)}: ${characters[speaker].name}`,
  );
  expect(labels).toEqual(Array(20).fill(["Shut the gate: Mrs. Lee", "It is shut: Tom"]).flat());
  expect(new Set(quotations.map(({ type }) => type)).size).toBe(3);
});

test("prose without dialogue is refused, and nothing is written", () => {
  const cwd = scratch({ "tale.txt": "The miller sold the geese, and the gate stayed open. ".repeat(20) });
  expect(mine(cwd)).toMatchObject({ status: 1, stderr: expect.stringContaining("NO_INPUT_FILES") });
  expect(existsSync(join(cwd, "a.jsonl"))).toBe(false);
});
