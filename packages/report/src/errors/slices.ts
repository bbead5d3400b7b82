import { effectiveExamples, type Interval, shareInterval } from "@referent/stats";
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
  /** Wilson's, at 95%, widened for cases that share a document. */
  interval: Interval;
}

/** So that "5 to 9" comes before "10 or more". */
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

export function slicesOf(systems: SystemCases[]): Slice[] {
  return systems.flatMap(({ name: system, cases }) => {
    const groups = new Map<string, Map<string, SystemCases["cases"]>>();
    for (const one of cases) {
      for (const [by, value] of [["all", "all"], ...Object.entries(one.slices)]) {
        const values = groups.get(by) ?? new Map();
        if (!values.has(value)) groups.set(by, values.set(value, []));
        values.get(value).push(one);
      }
    }
    return [...groups].flatMap(([by, values]) =>
      [...values]
        .sort(([a], [b]) => inOrder(a, b))
        .map(([value, own]) => {
          const accuracy = own.filter(({ correct }) => correct).length / own.length;
          const examples = effectiveExamples(
            own.map(({ correct }) => Number(correct)),
            own.map(({ document }) => document),
          );
          return {
            by,
            value,
            system,
            cases: own.length,
            accuracy,
            interval: shareInterval(accuracy, examples),
          };
        }),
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
      notes: ["The intervals are Wilson's. They are widened for cases that share a document."],
    };
  });
}
