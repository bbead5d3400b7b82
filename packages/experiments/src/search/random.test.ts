import { seeded } from "@referent/common";
import type { Dimension, ParameterValue } from "@referent/report/node";
import { expect, test } from "vitest";
import { randomSampler } from "./random.ts";

test.each<[Dimension, ParameterValue | ((value: number) => boolean), number]>([
  [{ type: "uniform", low: 0.5, high: 1 }, (value) => value < 0.6, 0.2],
  [{ type: "log-uniform", low: 1e-7, high: 1e-2 }, (value) => value < 1e-5, 0.4],
  [{ type: "integer", low: -1, high: 2 }, -1, 0.25],
  [{ type: "integer", low: -1, high: 2 }, 0, 0.25],
  [{ type: "integer", low: -1, high: 2 }, 2, 0.25],
  [{ type: "log-integer", low: 1, high: 13 }, 1, 1 / 3],
  [{ type: "log-integer", low: 1, high: 13 }, (value) => Number.isInteger(value) && value <= 13, 1],
  [{ type: "choice", values: ["a", false, null, 0] }, null, 0.25],
])("%j gives %s with probability %f", (dimension, event, probability) => {
  const random = seeded(1);
  const values = Array.from({ length: 10_000 }, () => randomSampler({ key: dimension }, [], random).key);
  const hits = values.filter((value) =>
    typeof event === "function" ? event(Number(value)) : value === event,
  );
  expect(Math.abs(hits.length / values.length - probability)).toBeLessThan(0.015);
});
