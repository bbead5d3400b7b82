import type { ParseOptions, ParseResult } from "referent";
import type { JsonOption } from "../command.ts";
import { inert, paint } from "../highlight.ts";
import { answerText, textCommand } from "../text-command.ts";

/** In colour the words stand out from the brackets. Without it, each line is a plain Penn tree. */
const describe = ({ sentences }: ParseResult): string[] =>
  sentences.map(({ penn }) =>
    inert(penn).replace(/(?<= )[^ ()]+(?=\))/g, (word) => paint(word, "bold", "cyan")),
  );

export const parse = textCommand(
  "parse",
  "print each sentence's Penn tree, one a line",
  "parse article.txt > article.ptb",
)
  .option("--model <model>", "a parser (default: parser)")
  .action((file: string | undefined, { json, ...options }: JsonOption & ParseOptions) =>
    answerText(
      file,
      { json },
      (library, text, call) => library.parse(text, { ...options, ...call }),
      describe,
    ),
  );
