import { textCommand } from "../text-command.ts";

/** Old line ends and page breaks become plain ones, which keeps every offset. */
const describe = (_: unknown, text: string): string[] =>
  text === "" ? [] : [text.replace(/\r(?!\n)|[\f\v]/g, "\n").replace(/\n$/, "")];

export const text = textCommand({
  name: "text",
  description: "print the plain text that the other commands' offsets index",
  examples: ["text book.epub > book.txt", "text book.epub --csv"],
  describe,
  rows: ({ chapters }) => chapters,
  columns: [],
});
