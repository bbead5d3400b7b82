import { type Cell, type Column, columnGroups, type Table } from "../model.ts";

const COMMANDS = new Map([
  ...[..."#$%&_{}"].map((special): [string, string] => [special, `\\${special}`]),
  ["\\", "\\textbackslash{}"],
  ["^", "\\textasciicircum{}"],
  ["~", "\\textasciitilde{}"],
  ["<", "\\textless{}"],
  [">", "\\textgreater{}"],
  ["|", "\\textbar{}"],
  // At the start of a row, these would be read as arguments of the line break or rule before it.
  ["[", "{[}"],
  ["]", "{]}"],
  ["*", "{*}"],
  ["¹", "\\textsuperscript{1}"],
  ["³", "\\textsuperscript{3}"],
  ["²", "\\textsuperscript{2}"],
  ["±", "$\\pm$"],
  ["−", "$-$"],
  ["–", "--"],
  ["†", "\\dag{}"],
]);

const escaped = (text: string): string =>
  [...text.replace(/[\s\p{Cc}]+/gu, " ")].map((letter) => COMMANDS.get(letter) ?? letter).join("");

function cell({ text, mark }: Cell): string {
  if (mark === "best") return `\\textbf{${escaped(text)}}`;
  return mark === "not-significant"
    ? `\\textcolor{red}{${escaped(text)}\\textsuperscript{\\dag}}`
    : escaped(text);
}

const row = (cells: string[]): string => `${cells.join(" & ")} \\\\`;

function groupRows(columns: Column[]): string[] {
  const groups = columnGroups(columns);
  if (groups.length === 0) return [];
  let end = 0;
  const rules = groups.map(({ label, span }) => {
    end += span;
    return label && `\\cmidrule(lr){${end - span + 1}-${end}}`;
  });
  return [
    row(groups.map(({ label, span }) => `\\multicolumn{${span}}{c}{${escaped(label)}}`)),
    rules.join(""),
  ];
}

const LONGEST_UNWRAPPED = 60;

/** A float to `\input`. `label` must be safe as it stands. */
export function toLatex({ title, columns, rows, notes }: Table, label: string): string {
  const alignments = columns.map(({ words }, i) => {
    if (rows.some((cells) => cells[i].text.length > LONGEST_UNWRAPPED)) return "p{0.6\\linewidth}";
    return words ? "l" : "r";
  });
  return [
    "% Needs \\usepackage{adjustbox,booktabs,xcolor}",
    "\\begin{table}",
    "\\centering",
    "\\begin{adjustbox}{max width=\\linewidth}",
    `\\begin{tabular}{${alignments.join("")}}`,
    "\\toprule",
    ...groupRows(columns),
    row(columns.map((column) => escaped(column.label))),
    "\\midrule",
    ...rows.map((cells) => row(cells.map(cell))),
    "\\bottomrule",
    "\\end{tabular}",
    "\\end{adjustbox}",
    `\\caption{${escaped([`${title}.`, ...notes].join(" "))}}`,
    `\\label{tab:${label}}`,
    "\\end{table}",
    "",
  ].join("\n");
}
