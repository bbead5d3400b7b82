import { join } from "node:path";
import { realDataTest, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { readVectors } from "./vectors.ts";

async function read(text: string): Promise<unknown> {
  const { width, vectors } = await readVectors(join(scratch({ v: text }), "v"), (word) => word !== "drop");
  return [width, ...[...vectors].map(([word, vector]) => [word, ...vector])];
}

test.each(["", "8 2\n"])("words may hold spaces or be numbers, after the count line %j", async (header) => {
  const text =
    "the 0.5 -1 \r\n\n. . . 1e0 2\n\u00a0 3 4\nroute 66 5 6\n1990 7 8\ndrop 0 0\nthe 9 9\n__proto__\t1\t2";
  expect(await read(header + text)).toEqual([
    2,
    ["the", 0.5, -1],
    [". . .", 1, 2],
    ["\u00a0", 3, 4],
    ["route 66", 5, 6],
    ["1990", 7, 8],
    ["__proto__", 1, 2],
  ]);
});

test.each([
  ["a 0.1 0.2\nb 0.1", 2],
  ["a 0.1 0.2\nb 0.1 0.2 0.3", 2],
  ["a 0.1 0.2\nb 0.1 NaN", 2],
  ["a 0.1 0.2\nb 0.1 1e99", 2],
  ["3 2\na 0.1 0.2\n", 1],
  ["just some words", 1],
])("%j is refused at line %i", async (text, line) => {
  await expect(read(text)).rejects.toMatchObject({ fault: { code: "VECTORS_INVALID", line } });
});

realDataTest("GloVe loads", "vectors/glove.6B.50d-subset.txt.gz", async (file: string) => {
  const { width, vectors } = await readVectors(file, () => true);
  expect([width, vectors.size]).toEqual([50, 8453]);
});
