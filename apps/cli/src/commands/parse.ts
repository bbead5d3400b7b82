import type { ParseResult } from "referent";
import { inert, paint } from "../highlight.ts";
import { textCommand } from "../text-command.ts";

/** In colour the words stand out from the brackets. Without it, each line is a plain Penn tree. */
const describe = ({ sentences }: ParseResult): string[] =>
  sentences.map(({ penn }) =>
    inert(penn).replace(/(?<= )[^ ()]+(?=\))/g, (word) => paint(word, "bold", "cyan")),
  );

export const parse = textCommand({
  name: "parse",
  description: "print each sentence's Penn tree, one a line",
  examples: ["parse article.txt > article.ptb"],
  describe,
  heading: (file) => paint(`# ${inert(file)}`, "dim"),
  rows: ({ sentences }) => sentences,
  columns: ["text", "penn"],
}).option("--model <model>", "a parser (default: parser)");
