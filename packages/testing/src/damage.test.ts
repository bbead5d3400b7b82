import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "./damage.ts";

test("damage changes nearly every text, and seldom in the same way twice", () => {
  const text = "1 Ann met Bob .\n2 They talked .\n3 Then XXXXX left .\n";
  const samples = fc.sample(damaged(text), { seed: 1, numRuns: 200 });
  expect(samples.filter((sample) => sample === text).length).toBeLessThan(20);
  expect(new Set(samples).size).toBeGreaterThan(150);
});
