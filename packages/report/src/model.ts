/** What a report says, apart from any format. Every string here is plain text, which each format escapes. */

import type { Case } from "@referent/models";

export interface Column {
  label: string;
  /** A heading shared with the columns beside it, such as a split. */
  group?: string;
  /** Words rather than figures, so set to the left. */
  words?: boolean;
  /** In CSV, a cell of several values becomes a column for each of these. */
  parts?: string[];
}

export interface Cell {
  text: string;
  /** The figures behind the text, unrounded, with shares as fractions. */
  values?: (number | null)[];
  mark?: "best" | "not-significant";
}

export interface Table {
  type: "table";
  /** Unique within its section. It ends up in file names. */
  id: string;
  title: string;
  columns: Column[];
  /** The first cell names the row. */
  rows: Cell[][];
  notes: string[];
}

export interface Chart {
  title: string;
  /** Markup, not text. */
  svg: string;
}

export interface Figure {
  type: "figure";
  title: string;
  charts: Chart[];
  /** The series, in the order of their colours and dashes. */
  legend: string[];
  notes: string[];
}

export interface Word {
  text: string;
  /** The share of attention that it got. */
  weight?: number;
  role?: "blank" | "anaphor" | "chosen" | "gap";
}

export interface Answer {
  system: string;
  correct: boolean;
  passage: Word[];
  alternatives: { text: string; score: string; right: boolean }[];
}

export interface Disagreement {
  id: string;
  gold: string;
  answers: Answer[];
}

export interface Gallery {
  type: "gallery";
  title: string;
  examples: Disagreement[];
  notes: string[];
}

export interface Mistakes {
  type: "mistakes";
  title: string;
  cases: Case[];
  notes: string[];
}

export type Block = Table | Figure | Gallery | Mistakes;

export interface Section {
  title: string;
  /** Short facts, such as the data set and the number of runs. */
  facts: string[];
  /** The result in a few words, for the table of contents. */
  headline: string;
  /** Why its figures cannot be taken at face value. */
  warning?: string;
  notes: string[];
  blocks: Block[];
}

export interface Report {
  title: string;
  sections: (Section & { id: string })[];
}

/** Follows a p-value above the level of significance, so that red is not the only sign. */
export const DAGGER = "†";

export const tablesOf = ({ blocks }: Section): Table[] => blocks.filter((block) => block.type === "table");

/** A column's whole name, for formats with one row of headings. */
export const fullLabel = ({ group, label }: Column): string => (group ? `${group}: ${label}` : label);

/** Runs of neighbouring columns that share a group. None if no column has one. */
export function columnGroups(columns: Column[]): { label: string; span: number }[] {
  const groups: { label: string; span: number }[] = [];
  for (const { group = "" } of columns) {
    const last = groups.at(-1);
    if (last?.label === group) last.span++;
    else groups.push({ label: group, span: 1 });
  }
  return groups.some(({ label }) => label !== "") ? groups : [];
}

/** An id is made of letters, digits and hyphens, so it is safe as a file name, an anchor and a label. */
export function slug(title: string): string {
  const words = title
    .toLowerCase()
    .slice(0, 60)
    .match(/[a-z0-9]+/g);
  return words?.join("-") ?? "section";
}
