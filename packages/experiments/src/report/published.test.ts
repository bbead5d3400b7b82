import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../../../tooling/testing.js";
import { PUBLISHED_RANKERS, publishedAccuracy, publishedExamples, publishedP } from "./published.ts";

function rowsOf(name: string): Record<string, string>[] {
  const text = readFileSync(join(root, "tooling/published", name), "utf8");
  const [keys, ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(keys.map((key, i) => [key, row[i]])));
}

test.each(rowsOf("mcnemar.csv"))("$data $split, $system against $against", (row) => {
  const { data, system, against, b, c } = row;
  const split = row.split.replace("validation", "valid");
  expect(publishedP(data, [system, against], split)).toBe(Number(row.published_p));
  if (b === "") return;
  const [ours, theirs] = [system, against].map((variant) => publishedAccuracy(data, variant, split));
  const gain = (ours - theirs) * publishedExamples(data, split);
  expect(Math.abs(gain - (Number(b) - Number(c)))).toBeLessThan(1);
});

test("the rankers' sizes and best epochs are the published ones", () => {
  const rows = rowsOf("ranker-hyperparameters.csv").map(({ data, variant, parameters, best_epoch }) => [
    `${data}/${variant}`,
    { parameters: Number(parameters), bestEpoch: Number(best_epoch) },
  ]);
  expect([...PUBLISHED_RANKERS]).toEqual(rows);
});
