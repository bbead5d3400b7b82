import { join } from "node:path";
import { preset } from "@referent/models";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { resultOf } from "./results.ts";

// The first two are from real runs of arrau/no-tag-cut with its dropout, and of arrau/full without.
test.each([
  [{ spread: 0.028, success: 0 }, "failed"],
  [{ spread: 4.68, success: 0.84 }, "finished"],
  [{ spread: 0.028, success: 0.6 }, "finished"],
  [{ spread: 2, success: 0.1 }, "finished"],
])("a ranker with %j has %s", async ({ spread, success }, status) => {
  const scores = { examples: 366, spread, successAt: { 1: success }, baselines: { tag: { 1: 0.22 } } };
  const out = scratch({ "scores.json": JSON.stringify(scores) });
  const evaluations = [{ split: "valid", examples: out, predictions: out, scores: join(out, "scores.json") }];
  const result = await resultOf(
    { variant: "a", seed: 1, folder: out, config: preset("arrau/full"), evaluations },
    out,
  );
  expect(result.status).toBe(status);
  // A report's tables are made from the evaluations.
  expect(Object.keys(result.evaluations)).toEqual(status === "failed" ? [] : ["valid"]);
  expect(result.error ?? "").toMatch(status === "failed" ? /collapsed.*within 0\.028/ : /^$/);
});
