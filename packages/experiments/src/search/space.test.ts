import { validate } from "@referent/common";
import { searchSpaceSchema } from "@referent/report/node";
import { expect, test } from "vitest";

test.each([
  [{ type: "uniform", low: 1, high: 1 }, "rate.high: must be above low"],
  [{ type: "log-uniform", low: 0, high: 1 }, "rate.low: Too small"],
  [{ type: "integer", low: 0.5, high: 3 }, "rate.low: "],
  [{ type: "log-integer", low: 1, hihg: 3 }, 'Did you mean "high"?'],
  [{ type: "normal", low: 0, high: 1 }, "rate.type: "],
  [{ type: "choice", values: [] }, "rate.values: Too small"],
  [{ type: "choice", values: [1, 1] }, "listed twice"],
  [undefined, "at least one config key"],
])("%j is refused", (rate, message) => {
  const expected = { code: "SEARCH_SPACE", remedy: "" };
  expect(() => validate(searchSpaceSchema, rate ? { rate } : {}, expected)).toThrow(message);
});
