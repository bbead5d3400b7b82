import { buildDocument } from "../build-document.ts";
import { cleanTextOf } from "../document.ts";
import { finish } from "../steps.ts";
import type { Format } from "./format.ts";
import type { Layout } from "./layout.ts";
import { readLayout } from "./read-layout.ts";

/** The prose on one line: blocks between bars, with `#` before a heading and `•` before an item. */
export function shown({ text, blocks, markup }: Layout): string {
  const characters = text.split("");
  for (const { start, end } of markup) characters.fill("", start, end);
  const marks = { paragraph: "", heading: "#", item: "•" };
  return blocks
    .map(
      ({ kind, start, end }) =>
        marks[kind] + characters.slice(start, end).join("").replace(/\s+/g, " ").trim(),
    )
    .join("|");
}

export const prose = (input: string | Uint8Array, format?: Format): string =>
  shown(readLayout(input, { format }));

/** The Document's paragraphs between bars. A turn starts with `<label start-end>`, and goes on with `+`. */
export function played(input: string | Uint8Array | Layout, format?: Format): string {
  const layout =
    typeof input === "string" || input instanceof Uint8Array ? readLayout(input, { format }) : input;
  const document = finish(buildDocument(layout));
  const turns = document.quotes.filter(({ label, time, speech }) => speech && (label || time));
  const parts = document.paragraphs.map((paragraph) => {
    const turn = turns.find(({ start, end }) => start <= paragraph.start && paragraph.end <= end);
    const about = [turn?.label, turn?.time && `${turn.time.start}-${turn.time.end}`]
      .filter(Boolean)
      .join(" ");
    const mark = !turn
      ? paragraph.kind === "heading"
        ? "#"
        : ""
      : turn.start < paragraph.start
        ? "+"
        : `<${about}>`;
    return mark + cleanTextOf(document, paragraph);
  });
  return parts.join("|");
}

export const titles = (input: string | Uint8Array, format?: Format): string[] =>
  readLayout(input, { format }).chapters.map(({ title }) => title);
