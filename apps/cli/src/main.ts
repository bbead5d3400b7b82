import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { ReferentError, UsageError } from "@referent/common";
import { discardUnfinishedWrites, explainSystemError } from "@referent/common/node";
import { Command, CommanderError } from "commander";
import { notice } from "./command.ts";
import { commands, SETTING_UP } from "./commands/index.ts";
import { standardError, standardOutput } from "./output.ts";
import { stopWithParent, tellParent } from "./parent.ts";

function takeOverErrorsAndOutput(command: Command): void {
  command.exitOverride().showHelpAfterError("Add --help for usage and an example.");
  command.configureOutput({ writeOut: standardOutput.write, writeErr: standardError.write });
  command.commands.forEach(takeOverErrorsAndOutput);
}

/** Reports a fault that the user can mend without a stack trace. Anything else is a bug, and keeps its. */
function exitCodeFor(thrown: unknown): number {
  if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? 0 : 2;
  const error = explainSystemError(thrown);
  if (!(error instanceof ReferentError)) {
    notice(inspect(error));
    process.exit(1);
  }
  if (!tellParent({ error: error.message })) notice(`error: ${error.message}`);
  return error instanceof UsageError ? 2 : 1;
}

export async function main(argv: string[]): Promise<void> {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  const program = new Command("referent").description("Work out what text refers to.").version(version);
  for (const command of commands) program.addCommand(command);
  program.commandsGroup(SETTING_UP).helpCommand(true);
  takeOverErrorsAndOutput(program);

  process.on("exit", discardUnfinishedWrites);
  for (const [signal, code] of [
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ] as const) {
    // A command that listens too, to save its work, decides for itself when to exit.
    process.on(signal, () => process.listenerCount(signal) === 1 && process.exit(code));
  }
  stopWithParent();

  try {
    await program.parseAsync(argv);
  } catch (error) {
    process.exitCode = exitCodeFor(error) || process.exitCode;
  }
}
