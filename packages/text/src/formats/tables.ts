import type { Turn } from "../document.ts";
import { type Converted, lengthOf } from "./converted.ts";
import { endsSentence } from "./line-breaks.ts";
import { speakerOf } from "./turns/labels.ts";
import { closeTimes, timeOf } from "./turns/times.ts";

export interface Cell {
  paragraphs: Converted[];
  /** The format says that it names a speaker. */
  isPersona?: boolean;
  /** It has paragraphs of its own, so the table is there to lay out the page. */
  isLayout?: boolean;
}

/** A cell with more characters than this holds prose, whatever the others hold. */
const LONGEST_DATUM = 200;

const textOf = ({ paragraphs }: Cell): string => paragraphs.map(({ text }) => text).join(" ");
const isSentence = (text: string): boolean =>
  /\p{L} \p{L}/u.test(text) && (endsSentence(text) || /[,;]$/.test(text));

/** A row as a turn: a name, perhaps a time, and last the speech. */
function turnOf(row: Cell[]): Turn | undefined {
  if (row.length < 2 || row.length > 3) return undefined;
  const before = row.slice(0, -1).map((cell) => ({ ...cell, text: textOf(cell).slice(0, 100) }));
  const [label] = before.flatMap(({ text, isPersona }) => speakerOf(text) ?? ((isPersona && text) || []));
  const [time] = before.flatMap(({ text }) => timeOf(text) ?? []);
  return label && (time || row.length === 2) ? { label, ...(time && { time }) } : undefined;
}

/** A play or a transcript has names that come again, and sentences beside them. */
function isDialogue(rows: Cell[][], turns: (Turn | undefined)[]): boolean {
  if (rows.some(([first]) => first?.isPersona)) return true;
  const spoken = rows.filter((row, i) => turns[i] && endsSentence(textOf(row[row.length - 1])));
  const names = new Set(turns.flatMap((turn) => turn?.label ?? []));
  return spoken.length > rows.length / 2 && names.size > 1 && names.size < spoken.length;
}

/** Marks a table's paragraphs as the turns of a play, as prose, or as data. */
export function markTable(rows: Cell[][]): void {
  const turns = rows.map(turnOf);
  if (isDialogue(rows, turns)) {
    closeTimes(turns.flatMap((turn) => turn ?? []));
    for (const [i, row] of rows.entries()) {
      if (!turns[i]) continue;
      for (const paragraph of row.slice(0, -1).flatMap(({ paragraphs }) => paragraphs))
        paragraph.notProse = "label";
      for (const paragraph of row[row.length - 1].paragraphs) paragraph.turn = turns[i];
    }
    return;
  }
  const cells = rows.flat();
  const all = cells.flatMap(({ paragraphs }) => paragraphs);
  const isProse = lengthOf(all.filter(({ text }) => isSentence(text))) > lengthOf(all) / 2;
  for (const { paragraphs, isLayout } of cells) {
    for (const paragraph of paragraphs) {
      const { text, kind } = paragraph;
      const isRead = isProse
        ? /\p{L}/u.test(text)
        : isLayout || kind === "heading" || text.length > LONGEST_DATUM;
      if (!isRead) paragraph.notProse ??= "aside";
    }
  }
}
