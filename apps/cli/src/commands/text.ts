import { withPlainBreaks } from "@referent/common";
import { textCommand } from "../text-command.ts";

const describe = (_: unknown, text: string): string[] =>
  text === "" ? [] : [withPlainBreaks(text).replace(/\n$/, "")];

export const text = textCommand({
  name: "text",
  description: "print the plain text that the other commands' offsets index",
  examples: ["text book.epub > book.txt", "text book.epub --csv"],
  describe,
  rows: ({ chapters }) => chapters,
  columns: [],
});
