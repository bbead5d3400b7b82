import { publishedRows } from "@referent/testing";
import { expect, test } from "vitest";
import { PUBLISHED_RANKERS, publishedAccuracy, publishedExamples, publishedP } from "./published.ts";

test.each(publishedRows("mcnemar"))("$data $split, $system against $against", (row) => {
  const { data, system, against, b, c } = row;
  const split = row.split.replace("validation", "valid");
  expect(publishedP(data, [system, against], split)).toBe(Number(row.published_p));
  if (b === "") return;
  const [ours, theirs] = [system, against].map((variant) => publishedAccuracy(data, variant, split));
  const gain = (ours - theirs) * publishedExamples(data, split);
  expect(Math.abs(gain - (Number(b) - Number(c)))).toBeLessThan(1);
});

test("the rankers' sizes and best epochs are the published ones", () => {
  const rows = publishedRows("ranker-hyperparameters").map(({ data, variant, parameters, best_epoch }) => [
    `${data}/${variant}`,
    { parameters: Number(parameters), bestEpoch: Number(best_epoch) },
  ]);
  expect([...PUBLISHED_RANKERS]).toEqual(rows);
});
