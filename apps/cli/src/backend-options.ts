import { type Command, Option } from "commander";
import { positiveInteger } from "./command.ts";

/** Adds `--backend`, `--require-gpu` and `--threads`. */
export function withBackendOptions(command: Command): Command {
  const backend = new Option("--backend <name>", "by default native, or wasm where that is not built");
  return command
    .addOption(backend.choices(["native", "wasm", "tensorflow", "reference"]))
    .option("--require-gpu", "use tensorflow, and fail if it finds no GPU")
    .option("--threads <count>", "by default, all cores", positiveInteger);
}
