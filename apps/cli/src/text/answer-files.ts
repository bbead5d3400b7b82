import { cleaned, describeSkips, jsonLine, ReferentError, UsageError } from "@referent/common";
import type { Source } from "@referent/common/node";
import { isConverted } from "@referent/text";
import { type Reading, readInput } from "@referent/text/node";
import type { Call, CallOptions, Input, TextResult } from "referent";
import { notice } from "../command.ts";
import { count } from "../format.ts";
import { inert, paint, usesColour } from "../highlight.ts";
import { standardOutput } from "../output.ts";
import { progressBar } from "../progress-bar.ts";
import { csvHeader, csvRows } from "./csv.ts";
import { findFiles } from "./files.ts";

type Library = typeof import("referent");

export type CallName = keyof Library;
type ResultOf<Name extends CallName> = Library[Name] extends Call<infer _, infer Result> ? Result : never;

/** The options of a call, and what to do with its result before that is printed. */
export interface Preparation<Result> {
  options: object;
  /** In place of the library's function. */
  call?(input: Input, options: CallOptions): Promise<Result & object>;
  /** It may give something else to print. */
  save?(result: Result, read: () => Promise<TextResult>, file: string): Promise<Result | undefined>;
  /** In place of the command's own. */
  describe?(result: Result): string[];
  /** After the last file. */
  finish?(): Promise<void>;
}

/** What is particular to one text command. */
export interface Answers<Name extends CallName> {
  /** Of the command, and of the library's function. That is given the command's own flags as its options. */
  name: Name;
  /** For flags that are not options as they stand, such as files to read or write. */
  prepare?(flags: object, several: boolean): Promise<Preparation<ResultOf<Name>>>;
  /** The lines that a person reads. `text` is what the offsets index. Among several, `file` names it. */
  describe(result: ResultOf<Name>, text: string, file?: string): string[];
  /** In place of those lines, for a file or a pipe: text that is printed exactly as it is. */
  verbatim?(result: ResultOf<Name>): string;
  /** The line before a file's results, among several. */
  heading?(file: string): string;
  /** For `--csv`: a row for each answer, and the fields that follow file, chapter, line, start and end. */
  rows(result: ResultOf<Name>): object[];
  columns: readonly string[];
  /** Whether the rows are about the whole text, so that their fields follow the file alone. */
  placeless?: boolean;
}

export interface Settings extends Reading {
  output: "people" | "json" | "jsonl" | "csv";
  /** The command's own flags. */
  options: object;
}

const plainHeading = (file: string): string => paint(`==> ${inert(file)} <==`, "bold");
const asText = (lines: string[]): string[] => [lines.map((line) => `${line}\n`).join("")];

/** People try the text itself as the argument, where a file's name is needed. */
function suggestPipe(error: unknown): never {
  const isNoFile = error instanceof ReferentError && /^FILE_(NOT_FOUND|NAME_TOO_LONG)$/.test(error.code);
  const remedy = "Check the path. To give the text itself, pipe it in: echo 'TEXT' | referent COMMAND";
  throw isNoFile ? new ReferentError({ ...error.fault, remedy }) : error;
}

/** A fault in a model or a flag would come again with every file. */
const spoilsOnly = (source: Source, error: unknown): error is ReferentError =>
  error instanceof ReferentError && !(error instanceof UsageError) && error.fault.file === source.file;

/** Prints each file's answers as soon as it has them. A bad file is reported, and the rest go on. */
export async function answerFiles<Name extends CallName>(
  paths: string[],
  { output, options: flags, ...reading }: Settings,
  answers: Answers<Name>,
): Promise<void> {
  const [{ found, several, skipped }, library] = await Promise.all([findFiles(paths), import("referent")]);
  const usual = library[answers.name] as unknown as Call<CallOptions, ResultOf<Name> & object>;
  const prepared: Preparation<ResultOf<Name>> = (await answers.prepare?.(flags, several)) ?? {
    options: flags,
  };
  const { options, call = usual, save, describe = answers.describe, finish } = prepared;
  const bar = progressBar();
  let header = output === "csv" ? csvHeader(answers) : "";
  let failed = 0;
  const isVerbatim =
    output === "people" && answers.verbatim !== undefined && !process.stdout.isTTY && !usesColour();

  async function answer(source: Source, onProgress: CallOptions["onProgress"]): Promise<Iterable<string>> {
    const { file } = source;
    const { input, format } = await readInput(source, reading).catch(suggestPipe);
    if (typeof input === "string" && input.trim() === "") bar.note(`warning: ${file} holds no text`);
    const answered = await call(input, { ...options, ...reading, format, file, onProgress });
    for (const warning of (answered as { warnings?: string[] }).warnings ?? [])
      bar.note(`warning: ${file}: ${warning}`);
    const read = () => library.text(input, { ...reading, format, file });
    const result = (await save?.(answered, read, file)) ?? answered;
    if (output === "json" || output === "jsonl") {
      return jsonLine(several || output === "jsonl" ? { file, ...result } : result);
    }
    if (output === "csv") return [csvRows(answers.rows(result), answers, file, await read())];
    if (isVerbatim) {
      const exact = answers.verbatim?.(result) ?? "";
      return [several ? `${cleaned(plainHeading(file))}\n${exact.replace(/(?<!\n)$/, "\n")}` : exact];
    }
    const text = typeof input === "string" && !isConverted(format) ? input : (await read()).text;
    if (!several) return asText(describe(result, text));
    return asText([(answers.heading ?? plainHeading)(file), ...describe(result, text, file)]);
  }

  function report(error: ReferentError): void {
    if (!several) throw error;
    bar.note(`error: ${error.message}`);
    failed++;
    process.exitCode = 1;
  }

  for (const [i, source] of found.entries()) {
    if (!standardOutput.open && !finish) return;
    if (source instanceof ReferentError) {
      report(source);
      continue;
    }
    const detail = several ? `${count(i + 1)} of ${count(found.length)}  ${inert(source.file)}` : "read";
    const onProgress = (fraction: number): void => bar.show((i + fraction) / found.length, detail);
    try {
      for (const piece of await answer(source, onProgress).finally(bar.clear)) {
        await (isVerbatim ? standardOutput.writeExactly(piece) : standardOutput.write(header + piece));
        header = "";
      }
    } catch (error) {
      if (!spoilsOnly(source, error)) throw error;
      report(error);
    }
  }
  await finish?.();
  describeSkips(skipped).forEach(notice);
  if (failed > 0) notice(`${count(failed)} of ${count(found.length)} could not be answered.`);
}
