import { tuneV8 } from "@referent/common/node";
import type { Format } from "@referent/text";
import { type Command, Option } from "commander";
import { command, notice, positiveInteger } from "./command.ts";
import { withEncoding } from "./encoding-option.ts";
import type { Answers, CallName } from "./text/answer-files.ts";

interface Flags {
  json?: boolean;
  jsonl?: boolean;
  csv?: boolean;
  format?: Format;
  encoding?: string;
  turns?: boolean;
  threads?: number;
}

interface Help {
  description: string;
  examples: string[];
}

interface Diversion {
  /** Does the work itself for some flags, in place of printing each file's answers, and then gives true. */
  divert?(paths: string[], flags: object): Promise<boolean>;
}

/** Listed here, since importing the readers would slow the start of every command. */
const FORMATS: Format[] = [
  "text",
  "markdown",
  "html",
  "epub",
  "docx",
  "pdf",
  "srt",
  "vtt",
  "fountain",
  "transcript",
];

/** A command that answers about texts. Each flag that is added to it becomes an option of its call. */
export function textCommand<Name extends CallName>(definition: Help & Answers<Name> & Diversion): Command {
  const { name, description, examples } = definition;
  return withEncoding(command(name, description, ...examples))
    .argument(
      "[file...]",
      "books, articles, transcripts or subtitles, or folders; by default, standard input",
    )
    .addOption(new Option("--jsonl", "print a line of JSON for each file, as --json does for several"))
    .addOption(new Option("--csv", "print a row for each answer").conflicts(["json", "jsonl"]))
    .addOption(
      new Option("--format <format>", "of the files (default: by their content and extensions)").choices(
        FORMATS,
      ),
    )
    .option("--no-turns", "read what looks like a transcript or a play as ordinary prose")
    .option("--threads <count>", "by default, all cores", positiveInteger)
    .action(async (paths: string[], flags: Flags) => {
      const { json, jsonl, csv, format, encoding, turns, threads, ...options } = flags;
      const output = (csv && "csv") || (jsonl && "jsonl") || (json && "json") || "people";
      if (process.stdin.isTTY && (paths.length === 0 || paths.includes("-"))) {
        notice("Type or paste the text, then press Ctrl-D on a new line.");
      }
      tuneV8();
      if (threads !== undefined) (await import("referent/node")).useBackend({ threads });
      if (await definition.divert?.(paths, flags)) return;
      const { answerFiles } = await import("./text/answer-files.ts");
      await answerFiles(paths, { output, format, encoding, turns, options }, definition);
    });
}
