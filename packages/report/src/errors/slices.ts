import { type Interval, wilson } from "@referent/stats";
import { byColumn, numberCell, percentCell, points } from "../cells.ts";
import { type Cell, type Column, slug, type Table } from "../model.ts";
import type { SystemCases } from "./cases.ts";

/** How one system did on one group of cases. */
export interface Slice {
  /** Such as "distance", or "all". */
  by: string;
  value: string;
  system: string;
  cases: number;
  accuracy: number;
  /** Wilson's, at 95%. */
  interval: Interval;
}

/** So that "5 to 9" comes before "10 or more". */
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

export function slicesOf(systems: SystemCases[]): Slice[] {
  return systems.flatMap(({ name: system, cases }) => {
    const tallies = new Map<string, Map<string, { right: number; all: number }>>();
    for (const { slices, correct } of cases) {
      for (const [by, value] of [["all", "all"], ...Object.entries(slices)]) {
        const values = tallies.get(by) ?? new Map();
        const { right = 0, all = 0 } = values.get(value) ?? {};
        tallies.set(by, values.set(value, { right: right + Number(correct), all: all + 1 }));
      }
    }
    return [...tallies].flatMap(([by, values]) =>
      [...values]
        .sort(([a], [b]) => inOrder(a, b))
        .map(([value, { right, all }]) => ({
          by,
          value,
          system,
          cases: all,
          accuracy: right / all,
          interval: wilson(right, all),
        })),
    );
  });
}

/** A table for each way of slicing, with the systems side by side. Every system has the same cases. */
export function sliceTables(slices: Slice[]): Table[] {
  const systems = [...new Set(slices.map(({ system }) => system))];
  return [...new Set(slices.map(({ by }) => by))].map((by) => {
    const [first, ...others] = systems.map((name) =>
      slices.filter((one) => one.by === by && one.system === name),
    );
    const scores = [first, ...others].flatMap((own, i): [Column, Cell[]][] => [
      [{ label: "Right, %", group: systems[i] }, own.map(({ accuracy }) => percentCell(accuracy))],
      [
        { label: "95% interval", group: systems[i] },
        own.map(({ interval }) => ({ text: interval.map(points).join("–") })),
      ],
    ]);
    return {
      type: "table",
      id: slug(by),
      title: by === "all" ? "All cases" : `By ${by}`,
      ...byColumn([
        [{ label: "Group", words: true }, first.map(({ value }) => ({ text: value }))],
        [{ label: "Cases" }, first.map(({ cases }) => numberCell(cases))],
        ...scores,
      ]),
      notes: [
        "The intervals are Wilson's. They take the cases to be independent, so they are too narrow where many come from one document.",
      ],
    };
  });
}
