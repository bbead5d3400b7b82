import { join } from "node:path";
import { root } from "@referent/testing";
import { expect, test, vi } from "vitest";
import { standardError, standardOutput } from "../output.ts";
import { check } from "./check.ts";

const file = join(root, "packages/corpus/src/anaphora/fixtures/examples-v1.jsonl");

async function run(...options: string[]): Promise<{ output: string; failed: boolean }> {
  const log = vi.spyOn(standardOutput, "write").mockResolvedValue();
  vi.spyOn(standardError, "write").mockResolvedValue();
  await check.parseAsync([file, ...options], { from: "user" });
  const result = { output: log.mock.calls.join("\n"), failed: process.exitCode === 1 };
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return result;
}

test("overlap is reported, and fails the command only with --strict", async () => {
  const { output, failed } = await run("--against", file, "--json");
  expect(JSON.parse(output)).toMatchObject({ examples: 2, unanswerable: 1, overlap: { examples: 2 } });
  expect(failed).toBe(false);
  expect(await run("--against", file, "--strict")).toEqual({
    output: expect.stringContaining("Found 2: the same example in both"),
    failed: true,
  });
  expect((await run("--strict")).failed).toBe(false);
});
