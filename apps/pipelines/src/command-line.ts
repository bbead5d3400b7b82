// What `pnpm start` and `pnpm pretrain` share.
import { cleaned, ReferentError, toJson, UsageError } from "@referent/common";
import { explainSystemError } from "@referent/common/node";
import { type Command, CommanderError, InvalidArgumentError, Option } from "commander";
import type { State } from "./turbo/run.ts";

export const notice = (message: string): void => console.error(cleaned(message));

/** Prints a result for a program or for a person, with nothing in it that a terminal would obey. */
export const print = (json: boolean | undefined, result: object, lines: string[]): void =>
  console.log(json ? toJson(result) : cleaned(lines.join("\n")));

export function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a whole number above 0.");
}

export function backendOption(): Option {
  const option = new Option("--backend <name>", "by default native, or wasm where that is not built");
  return option.choices(["native", "wasm", "tensorflow"]);
}

export const requireGpuOption = (): Option =>
  new Option("--require-gpu", "use tensorflow, and fail if it finds no GPU");

/** pnpm passes on the `--` that npm needs. */
export function parseWords(program: Command, args: string[]): Command {
  return program.exitOverride().parse(args[0] === "--" ? args.slice(1) : args, { from: "user" });
}

export function describeTotals(steps: { state: State }[]): string {
  const totals = (["ran", "cached", "failed", "waiting"] as const).flatMap((state) => {
    const { length } = steps.filter((step) => step.state === state);
    return length > 0 ? `${length} ${state}` : [];
  });
  return `Tasks: ${totals.join(", ")}.`;
}

/** Prints a fault that the user can mend. Anything else is a bug, and is thrown on. */
export function exitCodeFor(thrown: unknown): number {
  const error = explainSystemError(thrown);
  if (error instanceof CommanderError) return error.exitCode && 2;
  if (!(error instanceof ReferentError)) throw error;
  notice(`error: ${error.message}`);
  return error instanceof UsageError ? 2 : error.code === "PIPELINE_STOPPED" ? 130 : 1;
}
