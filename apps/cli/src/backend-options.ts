import { type Command, Option } from "commander";
import { positiveInteger } from "./command.ts";

/** Adds `--backend` and `--threads`. */
export function withBackendOptions(command: Command): Command {
  const backend = new Option("--backend <name>", "by default native, or wasm where that is not built");
  return command
    .addOption(backend.choices(["native", "wasm", "tensorflow", "reference"]))
    .option("--threads <count>", "by default, all cores", positiveInteger);
}
