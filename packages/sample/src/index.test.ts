import { expect, test } from "vitest";
import { sampleFiles } from "./index.ts";

const files = sampleFiles();
const read = (path) => files.get(path);
const readFolder = (folder) => [...files.keys()].filter((path) => path.startsWith(folder)).map(read);

test("no validation passage occurs in the training text", () => {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
  const training = letters([...readFolder("lambada/novels"), ...readFolder("cbt/books")].join(""));
  const passages = [
    ...read("lambada/lambada_development_plain_text.txt").trim().split("\n"),
    ...read("cbt/cbtest_NE_valid_2000ex.txt")
      .split(/^21 .*/m)
      .slice(0, -1),
  ];
  expect(training.length).toBeGreaterThan(100_000);
  expect(passages).toHaveLength(400);
  expect(passages.filter((passage) => training.includes(letters(passage)))).toEqual([]);
});
