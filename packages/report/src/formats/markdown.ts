import { cleaned } from "@referent/common";
import { type Cell, DAGGER, fullLabel, type Report, type Table, tablesOf } from "../model.ts";

/** Covers CommonMark, and GitHub's tables, strikethrough, mathematics and links made from bare addresses. */
const escaped = (text: string): string =>
  cleaned(text.replace(/\s+/g, " "))
    .trim()
    .replace(/[\\`*_[\]<>|~$&#]|:(?=\/\/)|(?<=www)\./gi, "\\$&");

/** Text that starts a line could also open a list or underline a heading. */
const paragraph = (text: string): string => escaped(text).replace(/(?<=^\d+)[.)](?= |$)|^[-+=]/, "\\$&");

function cell({ text, mark }: Cell): string {
  if (mark === "best") return `**${escaped(text)}**`;
  return mark === "not-significant" ? `${escaped(text)} ${DAGGER}` : escaped(text);
}

function table({ title, columns, rows, notes }: Table): string[] {
  const lines = [
    columns.map((column) => escaped(fullLabel(column))),
    columns.map(({ words }) => (words ? "---" : "--:")),
    ...rows.map((row) => row.map(cell)),
  ];
  return [
    `### ${escaped(title)}`,
    lines.map((line) => `| ${line.join(" | ")} |`).join("\n"),
    paragraph(notes.join(" ")),
  ];
}

export const markdownTable = (one: Table): string => `${table(one).slice(1).join("\n\n")}\n`;

export function toMarkdown({ title, sections }: Report): string {
  const parts = sections.flatMap((section) => [
    `## ${escaped(section.title)}`,
    paragraph(section.facts.join(" · ")),
    ...(section.warning ? [`> **${escaped(section.warning)}**`] : []),
    ...section.notes.map(paragraph),
    ...tablesOf(section).flatMap(table),
  ]);
  return `${[`# ${escaped(title)}`, ...parts].join("\n\n")}\n`;
}
