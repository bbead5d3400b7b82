import { join } from "node:path";
import { refuseOccupied, writeFolder } from "@referent/common/node";
import { systemNames } from "@referent/stats/node";
import { counted, points } from "../cells.ts";
import { recordsToCsv } from "../formats/csv.ts";
import type { Mistakes, Report } from "../model.ts";
import type { CasesOptions, SystemCases } from "./cases.ts";
import { type Slice, slicesOf, sliceTables } from "./slices.ts";

export interface ErrorsOptions extends CasesOptions {
  /** A new or empty folder. */
  out: string;
}

export interface ErrorsSummary {
  html: string;
  files: string[];
  slices: Slice[];
}

/** More would make the page slow. The CSV has them all. */
const MOST_SHOWN = 300;

function mistakesOf({ name, cases }: SystemCases): Mistakes {
  const wrong = cases.filter(({ correct }) => !correct);
  const step = Math.max(1, wrong.length / MOST_SHOWN);
  const shown = Array.from(
    { length: Math.min(wrong.length, MOST_SHOWN) },
    (_, i) => wrong[Math.floor(i * step)],
  );
  const notes = step > 1 ? [`These are ${MOST_SHOWN}, evenly spread. wrong.csv has them all.`] : [];
  return {
    type: "mistakes",
    title: `${name}: ${counted(wrong.length, "wrong answer")}`,
    cases: shown,
    notes,
  };
}

function pageOf(systems: SystemCases[], slices: Slice[]): Report {
  const facts = [counted(systems[0].cases.length, "case")];
  const headline = slices
    .filter(({ by }) => by === "all")
    .map(({ system, accuracy }) => `${system}: ${points(accuracy)}% right`)
    .join(", ");
  const sections = [
    { id: "slices", title: "Scores by slice", facts, headline, notes: [], blocks: sliceTables(slices) },
    {
      id: "wrong",
      title: "Wrong answers",
      facts: [],
      headline: "Each in its context",
      notes: [],
      blocks: systems.map(mistakesOf),
    },
  ];
  return { title: "Error analysis", sections };
}

function wrongCsv(systems: SystemCases[]): string {
  const groups = [...new Set(systems[0].cases.flatMap(({ slices }) => Object.keys(slices)))];
  const rows = systems.flatMap(({ name, cases }) =>
    cases
      .filter(({ correct }) => !correct)
      .map(({ id, gold, answer, context, slices }) => [
        ...[name, id, gold, answer, context.before, context.focus, context.after],
        ...groups.map((by) => slices[by]),
      ]),
  );
  return recordsToCsv([["system", "id", "right", "given", "before", "focus", "after", ...groups], ...rows]);
}

/** Writes scores by slice and the wrong answers in their context, as a page and as CSV. */
export async function writeErrors(options: ErrorsOptions): Promise<ErrorsSummary> {
  const { out } = options;
  refuseOccupied(out);
  const [{ readCases }, { toHtml }] = await Promise.all([import("./cases.ts"), import("../formats/html.ts")]);
  const systems = await readCases(options, systemNames(options.predictions));
  const slices = slicesOf(systems);
  const rows = slices.map(({ by, value, system, cases, accuracy, interval }) => [
    by,
    value,
    system,
    cases,
    accuracy,
    ...interval,
  ]);
  const files = new Map([
    ["errors.html", toHtml(pageOf(systems, slices))],
    ["slices.csv", recordsToCsv([["by", "value", "system", "cases", "accuracy", "low", "high"], ...rows])],
    ["wrong.csv", wrongCsv(systems)],
  ]);
  await writeFolder(out, files);
  return { html: join(out, "errors.html"), files: [...files.keys()].map((name) => join(out, name)), slices };
}
