// The result of `referent compare`, as one table to paste.
import type { Interval } from "@referent/stats";
import {
  byColumn,
  EMPTY,
  gainCell,
  gainIntervalCell,
  numberCell,
  pCell,
  percentCell,
  points,
  SIGNIFICANCE_LEVEL,
} from "./cells.ts";
import { toCsv } from "./formats/csv.ts";
import { toLatex } from "./formats/latex.ts";
import { markdownTable } from "./formats/markdown.ts";
import { type Cell, type Column, DAGGER, type Table } from "./model.ts";

/** What the tests of `@referent/stats` have in common. The first system is the baseline. */
export interface Compared {
  metric: string;
  /** Says which test it was, and on how many examples. */
  method: string[];
  confidence: number;
  systems: { name: string; score: number; interval: Interval; seeds?: number }[];
  comparisons: {
    difference: number;
    interval: Interval;
    p: number;
    adjustedP: number;
    b?: number;
    c?: number;
  }[];
}

function tableOf({ metric, method, confidence, systems, comparisons }: Compared): Table {
  const interval = {
    label: `${Number((100 * confidence).toPrecision(10))}% interval`,
    parts: ["low", "high"],
  };
  const group = `Against ${systems[0].name}`;
  const tested = (
    column: Column,
    cell: (test: Compared["comparisons"][number]) => Cell,
  ): [Column, Cell[]] => [{ ...column, group }, [EMPTY, ...comparisons.map(cell)]];
  const columns: [Column, Cell[]][] = [
    [{ label: "System", words: true }, systems.map(({ name }) => ({ text: name }))],
    [{ label: "Seeds" }, systems.map(({ seeds }) => numberCell(seeds))],
    [{ label: metric }, systems.map(({ score }) => percentCell(score))],
    [interval, systems.map((one) => ({ text: one.interval.map(points).join("–"), values: one.interval }))],
    tested({ label: "Gain" }, ({ difference }) => gainCell(difference)),
    tested(interval, (test) => gainIntervalCell(test.interval)),
    tested({ label: "b" }, ({ b }) => numberCell(b)),
    tested({ label: "c" }, ({ c }) => numberCell(c)),
    tested({ label: "p" }, ({ p }) => pCell(p)),
    tested({ label: "Holm p" }, ({ adjustedP }) => (comparisons.length > 1 ? pCell(adjustedP) : EMPTY)),
  ];
  return {
    type: "table",
    id: "comparison",
    title: `${metric}, in percent`,
    ...byColumn(columns.filter(([, cells]) => cells.some((cell) => cell !== EMPTY))),
    notes: [...method, `${DAGGER} marks p > ${SIGNIFICANCE_LEVEL}.`],
  };
}

const FORMATS = { latex: (table: Table) => toLatex(table, table.id), csv: toCsv, markdown: markdownTable };

export type TableFormat = keyof typeof FORMATS;

export const comparisonTable = (compared: Compared, format: TableFormat): string =>
  FORMATS[format](tableOf(compared));
