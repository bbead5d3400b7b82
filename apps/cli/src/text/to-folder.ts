// `--out`: a result a file, in place of printing.
import { describeSkips, ReferentError, UsageError } from "@referent/common";
import type { LibraryOptions } from "@referent/experiments/node";
import { type Command, Option } from "commander";
import { type JsonOption, notice, print } from "../command.ts";
import { count, counted } from "../format.ts";
import { interruption } from "../interruption.ts";
import { progressBar } from "../progress-bar.ts";
import { withCorrections } from "./speaker-options.ts";

interface Flags extends JsonOption {
  out?: string;
  queue?: string;
  cast?: string;
}

function misuse(cause: string, remedy: string): never {
  throw new UsageError({ code: "OPTION_INVALID", cause, remedy });
}

export const withFolderOptions = (command: Command): Command =>
  command
    .addOption(
      new Option("--out <folder>", "write a JSON file for each text, and skip those that are done").conflicts(
        ["html", "csv", "jsonl"],
      ),
    )
    .option("--queue <address>", "with --out: hand the texts to `referent worker`, through redis://…");

/** A text command's `divert`. `done` opens its summary, as "Analysed" does. */
export function toFolder(
  call: LibraryOptions["call"],
  done: string,
): (paths: string[], flags: Flags) => Promise<boolean> {
  return async (paths, flags) => {
    const { out, queue } = flags;
    if (out === undefined)
      return queue !== undefined && misuse("--queue needs --out", "Name a folder that the workers share.");
    if (paths.length === 0 || paths.includes("-"))
      misuse("--out needs files or folders", "Name them, or leave --out out.");
    const [{ findFiles }, { analyseLibrary }] = await Promise.all([
      import("./files.ts"),
      import("@referent/experiments/node"),
    ]);
    const { found, skipped, several } = await findFiles(paths);
    const options = await withCorrections(flags, several);
    const unread = found.filter((one) => one instanceof ReferentError);
    for (const { message } of unread) notice(`error: ${message}`);
    const texts = found.flatMap((one) => (one instanceof ReferentError ? [] : one));
    const [bar, signal] = [progressBar(), interruption()];
    const watcher = {
      signal,
      onNotice: bar.note,
      onProgress: (fraction: number) => bar.show(fraction, "done"),
    };
    const result = await analyseLibrary({ ...options, call, texts, out, ...watcher }).finally(bar.clear);
    describeSkips(skipped).forEach(notice);
    const failed = result.failed.length + unread.length;
    const summary = `${done} ${counted(result.analysed, "text")} into ${out}. Done before: ${count(result.skipped)}. Failed: ${count(failed)}.`;
    print(flags, result, [summary, ...(signal.aborted ? ["Stopped. Give the same command to go on."] : [])]);
    if (signal.aborted || failed > 0) process.exitCode = signal.aborted ? 130 : 1;
    return true;
  };
}
