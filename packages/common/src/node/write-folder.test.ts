import { existsSync, readdirSync } from "node:fs";
import { scratch } from "@referent/testing";
import { expect, test, vi } from "vitest";
import { writeFolder } from "./write-folder.ts";

// It stands in for Windows, where nothing can be renamed onto a folder.
vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  const refusal = Object.assign(new Error("operation not permitted"), { code: "EPERM" });
  return {
    ...real,
    rename: (from, to) => (existsSync(to) ? Promise.reject(refusal) : real.rename(from, to)),
  };
});

test("an empty folder is filled without renaming anything onto it", async () => {
  const folder = scratch();
  await writeFolder(folder, new Map([["a.txt", "a"]]));
  expect(readdirSync(folder)).toEqual(["a.txt"]);
});
