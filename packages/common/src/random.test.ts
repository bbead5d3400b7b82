import { expect, test } from "vitest";
import { type Random, seeded } from "./random.ts";

const draws = (count: number, draw: (i: number) => number): number[] =>
  Array.from({ length: count }, (_, i) => draw(i));
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

test("the sequence for a seed stays the same, since stored runs depend on it", () => {
  expect(draws(3, seeded(1, "dropout", 2).bits)).toMatchInlineSnapshot(`
    [
      911536879,
      1829144441,
      3203272856,
    ]
  `);
});

test("keys that differ in order, in grouping or by one give different sequences", () => {
  const start = (random: Random): string => `${random.bits()} ${random.bits()}`;
  const keys = [
    [],
    [1, 2],
    [2, 1],
    [12],
    ["a", "b"],
    ["ab"],
    ...draws(20_000, (i) => i).map((i) => ["x", i]),
  ];
  expect(new Set(keys.map((key) => start(seeded(...key)))).size).toBe(keys.length);
});

test.each([
  ["one generator's draws", seeded(1).below.bind(null, 20)],
  ["the first draws of consecutive seeds", (i: number) => seeded(i).below(20)],
])("%s are uniform", (_, draw) => {
  const counts = Array(20).fill(0);
  for (const value of draws(20_000, draw)) counts[value]++;
  expect(counts).toHaveLength(20);
  // The 0.999 quantile of chi-square with 19 degrees of freedom.
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(43.8);
});

test("normal draws have the standard normal's first, second and fourth moments", () => {
  const values = draws(100_000, seeded(1).normal);
  expect(mean(values)).toBeCloseTo(0, 1);
  expect(mean(values.map((x) => x ** 2))).toBeCloseTo(1, 1);
  expect(mean(values.map((x) => x ** 4))).toBeCloseTo(3, 0);
});

test("every order is equally likely after a shuffle", () => {
  const random = seeded(1);
  const counts = new Map<string, number>();
  for (let i = 0; i < 6000; i++) {
    const order = random.shuffle(Uint8Array.of(1, 2, 3)).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
