import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@referent/testing";
import { afterEach, expect, test, vi } from "vitest";
import { standardError, standardOutput } from "../output.ts";
import { chunks } from "./chunks.ts";
import { rewrite } from "./rewrite.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  process.exitCode = undefined;
});

async function run(name, ...words) {
  vi.stubEnv("NO_COLOR", "1");
  const spy = (stream, method) => vi.spyOn(stream, method).mockClear().mockResolvedValue();
  const [output, exact, errors] = [
    spy(standardOutput, "write"),
    spy(standardOutput, "writeExactly"),
    spy(standardError, "write"),
  ];
  await { chunks, rewrite }[name].parseAsync(words, { from: "user" });
  return {
    output: output.mock.calls.join(""),
    exact: exact.mock.calls.join(""),
    errors: errors.mock.calls.join(""),
  };
}

const saved = (text) => join(scratch({ "a.txt": text }), "a.txt");
const ARTICLE = "Ida Blom founded the mill.\n\nShe retired in 1902.";

test("rewrite gives a pipe the new text exactly, and its warning apart", async () => {
  expect((await run("rewrite", saved("Ida lit the lamp.\rThen she sat down.\r\f"))).exact).toBe(
    "Ida lit the lamp.\rThen Ida sat down.\r\f",
  );
  expect(await run("rewrite", saved("Кошка спит.\n"))).toEqual({
    output: "",
    exact: "Кошка спит.\n",
    errors: expect.stringContaining("English"),
  });
});

test("chunks labels each passage", async () => {
  expect((await run("chunks", saved(ARTICLE), "--size", "40")).output).toBe(
    "--- Chunk 1, 0-26 | Ida Blom\nIda Blom founded the mill.\n\n--- Chunk 2, 28-48 | Ida Blom\nIda Blom retired in 1902.\n",
  );
});

test("--out writes a result a file, skips what is done, and keeps another command's results", async () => {
  const folder = scratch({ "shelf/more/a.txt": ARTICLE });
  const into = (name, out, ...words) =>
    run(name, join(folder, "shelf"), "--out", join(folder, out), ...words);
  const read = (out) => JSON.parse(readFileSync(join(folder, out, "more/a.txt.json"), "utf8"));
  await into("chunks", "cut", "--size", "40");
  expect(read("cut").chunks[1].text).toBe("Ida Blom retired in 1902.");
  expect((await into("chunks", "cut", "--size", "40")).output).toContain("Done before: 1");
  await into("chunks", "cut", "--size", "400");
  expect(read("cut").chunks).toHaveLength(1);
  expect((await into("rewrite", "cut")).errors).toContain("OUTPUT_EXISTS");
  expect(read("cut").chunks).toHaveLength(1);
  await into("rewrite", "new", "--style", "note");
  expect(read("new").text).toContain("She [Ida Blom] retired");
});
