import { useEncoding } from "@referent/common/node";
import type { Command } from "commander";

/** Gives `--encoding` to a command that reads the user's files. */
export function withEncoding(command: Command): Command {
  return command
    .option("--encoding <name>", "the encoding of the input, such as latin2; by default it is detected")
    .hook("preAction", () => useEncoding(command.opts().encoding));
}
