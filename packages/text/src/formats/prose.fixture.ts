import type { Format } from "./format.ts";
import { readLayout } from "./read-layout.ts";

/** The prose on one line: blocks between bars, with `#` before a heading and `•` before an item. */
export function prose(input: string | Uint8Array, format?: Format): string {
  const { text, blocks, markup } = readLayout(input, { format });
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

export const titles = (input: string | Uint8Array, format?: Format): string[] =>
  readLayout(input, { format }).chapters.map(({ title }) => title);
