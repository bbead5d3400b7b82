import { signedPoints } from "@referent/common";
import type { Interval } from "@referent/stats";
import type { Estimate } from "./estimate.ts";
import type { Cell, Column } from "./model.ts";

export const SIGNIFICANCE_LEVEL = 0.05;

export const EMPTY: Cell = { text: "–", values: [] };

const SPLITS = new Map([
  ["valid", "Validation"],
  ["test", "Test"],
  ["held-out", "Held-out"],
]);

export const splitLabel = (split: string): string => SPLITS.get(split) ?? split;

/** The paper's name for one of its six readers, and any other name as it is. */
export function variantLabel(variant: string): string {
  const match = /^attsum(-feat)?(?:-l([12]))?$/.exec(variant);
  if (!match) return variant;
  const [, features, loss] = match;
  return `AttSum${features ? "-Feat" : ""}${loss ? ` + L${loss === "1" ? "¹" : "²"}` : ""}`;
}

export const points = (fraction: number): string => (100 * fraction).toFixed(2);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const variantCell = (variant: string): Cell => ({ text: variantLabel(variant) });

export const percentCell = (fraction?: number | null): Cell =>
  fraction === undefined || fraction === null ? EMPTY : { text: points(fraction), values: [fraction] };

/** A count in full, and anything else to three digits. */
export function numberCell(value?: number | null): Cell {
  if (value === undefined || value === null) return EMPTY;
  if (Number.isInteger(value)) return { text: value.toLocaleString("en"), values: [value] };
  const text = Math.abs(value) < 1e-3 ? value.toExponential(2) : String(Number(value.toPrecision(3)));
  return { text, values: [value] };
}

export function pCell(p?: number): Cell {
  if (p === undefined) return EMPTY;
  const text = p < 1e-300 ? "<1e-300" : p < 1e-3 ? p.toExponential(2) : p.toPrecision(3);
  return { text, values: [p], mark: p > SIGNIFICANCE_LEVEL ? "not-significant" : undefined };
}

const signed = (difference: number): string => signedPoints(difference).replace("-", "−");

export const gainCell = (difference: number): Cell => ({ text: signed(difference), values: [difference] });

export const gainIntervalCell = (interval?: Interval): Cell =>
  interval ? { text: interval.map(signed).join(" to "), values: interval } : EMPTY;

export const meanColumn = (label: string, group?: string): Column => ({
  label,
  group,
  parts: ["mean", "SD"],
});

export function meanCell(estimate?: Estimate): Cell {
  if (!estimate) return EMPTY;
  const { mean, standardDeviation } = estimate;
  const spread = standardDeviation === null ? "" : ` ± ${points(standardDeviation)}`;
  return { text: points(mean) + spread, values: [mean, standardDeviation] };
}

/** One column of means, with the highest marked unless all are equal. */
export function meanCells(estimates: (Estimate | undefined)[]): Cell[] {
  const means = estimates.flatMap((estimate) => estimate?.mean ?? []);
  const best = new Set(means).size > 1 ? Math.max(...means) : Number.NaN;
  return estimates.map((one) => (one?.mean === best ? { ...meanCell(one), mark: "best" } : meanCell(one)));
}

/** None where no row has an interval. */
export function intervalColumns(intervals: (Interval | undefined)[], group?: string): [Column, Cell[]][] {
  if (intervals.every((one) => one === undefined)) return [];
  const cells = intervals.map((one) => (one ? { text: one.map(points).join("–"), values: one } : EMPTY));
  return [[{ label: "95% interval", group, parts: ["low", "high"] }, cells]];
}

/** Lays out a table from its columns, each with its cells from top to bottom. */
export function byColumn(filled: [Column, Cell[]][]): { columns: Column[]; rows: Cell[][] } {
  return {
    columns: filled.map(([column]) => column),
    rows: filled[0][1].map((_, row) => filled.map(([, cells]) => cells[row] ?? EMPTY)),
  };
}
