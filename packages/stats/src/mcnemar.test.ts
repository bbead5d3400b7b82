import { publishedRows } from "@referent/testing";
import { expect, test } from "vitest";
import { holm } from "./holm.ts";
import { disagreements, MCNEMAR_TESTS, mcnemar } from "./mcnemar.ts";
import { statsmodels } from "./statsmodels.fixture.ts";

test("the 31 published p-values that have counts are reproduced", () => {
  const rows = publishedRows("mcnemar")
    .filter(({ b }) => b !== "")
    .map((row) => [row.published_p, row.b, row.c].map(Number));
  expect(rows).toHaveLength(31);
  expect(rows.map(([, b, c]) => Number(mcnemar(b, c).toPrecision(3)))).toEqual(rows.map(([p]) => p));
});

test.each(MCNEMAR_TESTS)("%s agrees with statsmodels within 1e-9, relative", (name) => {
  for (const [b, c, ...expected] of statsmodels.mcnemar) {
    const p = expected[MCNEMAR_TESTS.indexOf(name)];
    // Doubles near their lower limit hold too few digits to compare.
    const error = Math.abs(mcnemar(b, c, name) - p) / Math.max(p, 1e-300);
    expect(error, `b = ${b}, c = ${c}`).toBeLessThan(1e-9);
    expect(mcnemar(c, b, name)).toBe(mcnemar(b, c, name));
  }
});

test.each(MCNEMAR_TESTS)("%s gives 1 for systems that never disagree", (name) => {
  expect(mcnemar(0, 0, name)).toBe(1);
});

test("b counts the system's wins, and c the baseline's", () => {
  const counts = disagreements([true, true, false, true, false], [false, false, true, true, false]);
  expect(counts).toEqual({ examples: 5, b: 2, c: 1 });
});

test("Holm's adjustment agrees with statsmodels", () => {
  for (const [pValues, adjusted] of statsmodels.holm) expect(holm(pValues)).toEqual(adjusted);
});

test.each([
  () => mcnemar(-1, 2),
  () => mcnemar(1.5, 2),
  () => mcnemar(1, 2, "fisher" as never),
  () => disagreements([true], []),
  () => holm([0.5, Number.NaN]),
])("nonsense is refused: %s", (call) => {
  expect(call).toThrow("STATS_ARGUMENT");
});
